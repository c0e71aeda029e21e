# The macOS part of jpackage/build: a .dmg for this machine's kind of processor.
#
# With MACOS_SIGNING_NAME, as it follows "Developer ID Application: " in the certificate, the app is
# signed. With MACOS_NOTARY_PROFILE too, from 'notarytool store-credentials', it is notarised.
# shellcheck shell=bash disable=SC2154 # The variables are jpackage/build's.
source jpackage/unix.sh

link_runtime() {
  run_jlink
}

# jpackage refuses a version that begins with 0, which macOS allows. So its template gets ours.
write_info_plist() {
  local template
  template=$(jpackage_template Info-lite.plist.template DEPLOY_BUNDLE_SHORT_VERSION)
  mkdir "$work/resources"
  sed -E "s/DEPLOY_BUNDLE_(SHORT|CFBUNDLE)_VERSION/$version/g" "$template" >"$work/resources/Info.plist"
}

# A refusal does not fail the submission, but leaves nothing to staple.
notarise() {
  xcrun notarytool submit "$1" --wait --keychain-profile "$MACOS_NOTARY_PROFILE" \
    ${MACOS_NOTARY_KEYCHAIN:+--keychain "$MACOS_NOTARY_KEYCHAIN"}
  xcrun stapler staple "$1"
}

make_installers() {
  local dmg options=(--type dmg --app-version 1 --resource-dir "$work/resources"
    --mac-package-identifier batchscope.app)
  dmg=$target/Batchscope-$version-$(uname -m).dmg
  if [[ -n ${MACOS_SIGNING_NAME-} ]]; then
    # The entitlements let Java compile code, and load the libraries that LWJGL and JavaFX unpack.
    options+=(--mac-sign --mac-signing-key-user-name "$MACOS_SIGNING_NAME"
      --mac-entitlements jpackage/macos/entitlements.plist)
  fi
  add_launcher
  write_info_plist
  run_jpackage_with_file_types jpackage/icons/batchscope.icns "${options[@]}"
  mv "$work"/*.dmg "$dmg"
  if [[ -n ${MACOS_SIGNING_NAME-} ]]; then
    codesign --timestamp --sign "Developer ID Application: $MACOS_SIGNING_NAME" "$dmg"
    [[ -z ${MACOS_NOTARY_PROFILE-} ]] || notarise "$dmg"
  fi
}
