# The macOS part of jpackage/build: a .dmg.
# shellcheck shell=bash disable=SC2154 # The variables are jpackage/build's.
source jpackage/unix.sh

link_runtime() {
  run_jlink
}

make_installers() {
  add_launcher
  # jpackage refuses a bundle version that begins with 0.
  run_jpackage_with_file_types jpackage/icons/batchscope.icns --type dmg \
    --app-version "${version/#0./1.}" --mac-package-identifier batchscope.app
  mv "$work"/*.dmg "$target/Batchscope-$version-$(uname -m).dmg"
}
