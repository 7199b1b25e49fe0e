#!/usr/bin/env bash
# Links the Paraset that runs the workflow into the environment, so that jobs use the same code.
set -euo pipefail
packages=$("$CONDA_PREFIX/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
ln -sfn "$PARASET_PACKAGE" "$packages/paraset"
