#!/usr/bin/env node
// The installed `switchback` command.
import { dirname } from "node:path";
import { main } from "../cli.ts";

void main({ root: dirname(__dirname), scripts: __dirname, isWorkspace: false });
