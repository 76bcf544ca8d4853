// Stands in for `performance.now` in the bundles: the first use of that global loads eleven of Node's modules.
const now = () => process.uptime() * 1000;

export { now as "performance.now" };
