#!/bin/sh
# Runs the command line on the game's own executable in Node mode, which needs no display.
folder=$(dirname "$(dirname "$(readlink -f "$0")")")
ELECTRON_RUN_AS_NODE=1 exec "$folder/mofang" "$folder/resources/app.asar/out/cli/mofang.js" "$@"
