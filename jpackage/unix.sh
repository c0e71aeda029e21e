# What the Linux and macOS parts of jpackage/build share.
# shellcheck shell=bash disable=SC2034,SC2154 # The variables are jpackage/build's.

pipeline=es2

build_jars() {
  if [[ $flavour == driftfx ]]; then ./batchscope --driftfx --version; else ./batchscope --version; fi
}

add_launcher() {
  install -m 755 jpackage/launcher "$app/bin/batchscope"
  cp scripts/jvm-environment.sh "$app/bin"
}
