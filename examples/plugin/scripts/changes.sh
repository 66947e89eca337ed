#!/bin/sh
# Lists the commits since the last tag, oldest first.
set -eu
last=$(git describe --tags --abbrev=0)
git log --reverse --format='- %s' "$last..HEAD"
