#!/usr/bin/env node
// The installed `switchback` command.
import { requireNode } from "../../bin/require-node.cjs";
import { main } from "../cli.ts";
import { installedHome } from "../workspace/home.ts";

requireNode();
void main(installedHome(__dirname, process.cwd()));
