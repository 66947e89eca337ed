#!/bin/sh
# A PreToolUse hook. It gets the tool call as JSON, and refuses it by exiting with status 2.
if grep -Eq 'git tag (-f|--force|-d|--delete) '; then
  echo "A released tag must stay where it is." >&2
  exit 2
fi
