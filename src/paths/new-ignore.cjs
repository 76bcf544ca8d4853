// Rating is synchronous and most commands read no .gitignore, so the library is loaded by `require`, on first use.
module.exports = () => require("ignore")({ ignorecase: false, allowRelativePaths: true });
