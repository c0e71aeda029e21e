# The Windows part of jpackage/build: an .msi. It needs WiX 3.
# shellcheck shell=bash disable=SC2034,SC2154 # The variables are jpackage/build's.

pipeline=d3d

build_jars() {
  powershell -NoProfile -ExecutionPolicy Bypass -File scripts/build.ps1 "$flavour"
}

link_runtime() {
  run_jlink
}

add_launcher() {
  cp jpackage/windows/batchscope.cmd "$app/bin"
}

# jpackage has no option for the PATH, so its own WiX source is given one more component.
add_to_path() {
  local anchor='<ComponentGroupRef Id="Files"/>' original
  original=$(jpackage_template main.wxs "$anchor")
  mkdir "$work/resources"
  sed "\\|$anchor|r jpackage/windows/path.wxi" "$original" >"$work/resources/main.wxs"
}

make_installers() {
  add_launcher
  add_to_path
  # The UUID never changes: it is how a new version finds the one that it replaces.
  run_jpackage_with_file_types jpackage/icons/batchscope.ico --type msi \
    --app-version "$version" --resource-dir "$work/resources" \
    --win-menu --win-menu-group Batchscope --win-dir-chooser \
    --win-upgrade-uuid 6f0b7c5e-2a41-4d0b-9c57-8e3d1b6a94f2
  mv "$work"/*.msi "$target"
}
