export const SEARCHES = {};
