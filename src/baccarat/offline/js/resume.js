/** The home screen's icon opens this, which goes on to the page that was last in use. */
import { recall } from "../../web/static/js/lib/kept.js";

location.replace(`../${recall("now.page", "")}`);
