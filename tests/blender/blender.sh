#!/bin/sh
# usage: blender.sh INPUT OUTPUT [NAME=EDIT]...
# Runs in_blender.py. With another Python on the PATH, Debian's Blender would take that one's modules.
set -eu

blender=$(command -v blender)
script=$(dirname "$0")/in_blender.py
PATH=/usr/bin:/bin exec "$blender" --background --factory-startup --python-exit-code 1 --python "$script" -- "$@"
