/** The game's own words. */

/** @import {NumberedCoupJson} from "#server" */
/** @typedef {NumberedCoupJson["winner"]} Winner */

export {};
