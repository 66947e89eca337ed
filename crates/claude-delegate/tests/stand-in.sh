#!/bin/sh
# Stands in for the Claude Code CLI by running $SCRIPT. An executable that a test has just written
# can fail to start with "text file busy" while another thread forks.
eval "$SCRIPT"
