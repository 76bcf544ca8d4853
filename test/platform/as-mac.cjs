// Makes the program take the branches that it takes on macOS.
Object.defineProperty(process, "platform", { value: "darwin" });
