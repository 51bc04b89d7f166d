// Usage: node list.js PROGRAM [CHECKOUT]
// Prints all that a program, and the libraries of the checkout that it was built from, offer.

import { join, resolve } from "node:path";
import { argv, stdout } from "node:process";
import { offeredLines } from "./offered.js";

stdout.write(`${offeredLines(resolve(argv[2]), argv[3] ?? join(import.meta.dirname, "../..")).join("\n")}\n`);
