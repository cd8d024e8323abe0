"""The built site, as a plain static host serves it: under a sub-path, with no headers of ours."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from support import ROOT

SITE = ROOT / "dist" / "site"
SUB_PATH = "/games/baccarat/"


class StaticHost:
    def __init__(self, folder=SITE):
        assert (folder / "service-worker.js").exists(), "Run `make site` first."
        self.folder, self.asked = folder, []
        self.before_sending = lambda path: None
        """It may wait, or return a status to fail with."""
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                path = self.path.partition("?")[0]
                host.asked.append(path)
                if status := host.before_sending(path) or 404 * (not path.startswith(SUB_PATH)):
                    self.send_error(status)
                else:
                    super().do_GET()

            def translate_path(self, path):
                self.directory = str(host.folder)
                return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

            def send_header(self, name, value):
                if name != "Last-Modified":  # or the browser's own cache might stand in for ours
                    super().send_header(name, value)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # a browser that has gone
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def address(self, path):
        """Of what the server has at this path."""
        page, mark, query = path.strip("/").partition("?")
        return self.url + (page and f"{page}/") + mark + query

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
