#!/usr/bin/env node
// The installed `switchback` command.
import { main } from "../cli.ts";
import { installedHome } from "../workspace/home.ts";

void main(installedHome(__dirname, process.cwd()));
