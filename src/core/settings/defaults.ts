/** What the settings that are numbers come to when no file gives them. */
export const DEFAULTS = { timeout: 300, alwaysDays: 30, undoMegabytes: 2000, undoDays: 7, reviewerTimeout: 10 };
