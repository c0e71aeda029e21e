# The Linux part of jpackage/build: a .tar.gz, and a .deb and an .rpm where their tools exist.
#
# jpackage lays the application out, and dpkg-deb and rpmbuild pack it. jpackage's own packages can
# own no file outside /opt, and their scripts fail to install where there is no desktop.
# shellcheck shell=bash disable=SC2154 # The variables are jpackage/build's.
source jpackage/unix.sh

# Higher levels take several times as long.
XZ_LEVEL=1
MOST_DEB_BYTES=70000000
image=$work/batchscope
tree=$work/tree

link_runtime() {
  # In the runtime's own folder, JavaFX's libraries need not be unpacked into each user's home.
  run_jlink --exclude-resources 'glob:/javafx.graphics/*.so'
  local jars=("$PWD/$built"/javafx/javafx-graphics-*-linux*.jar)
  "$jdk/bin/jar" --list --file "${jars[0]}" | grep '\.so$' |
    (cd "$runtime/lib" && xargs "$jdk/bin/jar" --extract --file "${jars[0]}")
  # AWT runs headless and there is no sound, so these would only add dependencies.
  rm -f "$runtime"/lib/lib{atk-wrapper,awt_xawt,jawt,jsound,splashscreen}.so
}

make_image() {
  add_launcher
  run_jpackage --type app-image --name batchscope --app-version "$version"
  # jpackage's launcher asks dpkg and rpm where it is at each start, and cannot mend the locale.
  rm -f "$image"/lib/{libapplauncher.so,batchscope.png} "$image"/lib/app/{batchscope.cfg,.jpackage.xml}
  ln -sf ../lib/app/bin/batchscope "$image/bin/batchscope"
  mv "$image"/lib/app/{samples,licenses} "$image"
  chmod -R u+w,go-w,a+rX "$image"
}

# Fills in the @WORDS@ of a file in this folder.
fill() {
  sed -e "s/@VERSION@/$version/" -e "s/@SUMMARY@/$summary/" -e "s/@VENDOR@/$vendor/" "${@:2}" \
    "jpackage/linux/$1"
}

mime_types() {
  local suffix mime description
  echo '<?xml version="1.0" encoding="UTF-8"?>'
  echo '<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">'
  while read -r suffix mime description; do
    echo "  <mime-type type=\"$mime\"><comment>$description</comment><icon name=\"batchscope\"/>" \
      "<glob pattern=\"*.$suffix\"/></mime-type>"
  done < <(file_types)
  echo '</mime-info>'
}

# The files that a package installs.
make_tree() {
  local share=$tree/usr/share
  mkdir -p "$tree"/{opt,usr/bin} "$share"/{applications,mime/packages,doc/batchscope}
  mv "$image" "$tree/opt"
  ln -s ../../opt/batchscope/bin/batchscope "$tree/usr/bin/batchscope"
  fill batchscope.desktop -e "s|@MIME_TYPES@|$(file_types | awk '{printf "%s;", $2}')|" \
    >"$share/applications/batchscope.desktop"
  mime_types >"$share/mime/packages/batchscope.xml"
  install -Dm 644 jpackage/icons/batchscope.svg "$share/icons/hicolor/scalable/apps/batchscope.svg"
  install -Dm 644 app/src/main/resources/batchscope/app/window/icon-128.png \
    "$share/icons/hicolor/128x128/apps/batchscope.png"
  install -m 644 LICENSE "$share/doc/batchscope/copyright"
}

make_rpm() {
  fill batchscope.spec >"$work/batchscope.spec"
  rpmbuild --quiet -bb "$work/batchscope.spec" \
    --define "_topdir $PWD/$work/rpm" --define "_rpmdir $PWD/$target" \
    --define "tree $PWD/$tree" \
    --define "_binary_payload w${XZ_LEVEL}T.xzdio"
}

# The packages that this JDK's libraries were linked against. JavaFX's all come with GTK.
runtime_dependencies() (
  mkdir -p "$work/debian"
  cd "$work" || exit
  touch debian/control
  local lib=tree/opt/batchscope/lib/runtime/lib
  find "$lib" -name '*.so' | grep -Ev 'lib(glass|prism|javafx|decora)' |
    xargs dpkg-shlibdeps -O --warnings=0 --ignore-missing-info "-l$lib" "-l$lib/server" 2>shlibdeps.log |
    sed 's/^shlibs:Depends=//' | grep . || fail "dpkg-shlibdeps failed: $(<shlibdeps.log)"
)

make_deb() {
  local architecture dependencies deb
  architecture=$(dpkg --print-architecture)
  dependencies=$(runtime_dependencies)
  deb=$target/batchscope_${version}_$architecture.deb
  mkdir "$tree/DEBIAN"
  fill control -e "s/@ARCHITECTURE@/$architecture/" -e "s/@DEPENDENCIES@/$dependencies/" \
    -e "s/@KILOBYTES@/$(du -sk "$tree" | cut -f1)/" >"$tree/DEBIAN/control"
  dpkg-deb --root-owner-group -Zxz "-z$XZ_LEVEL" --build "$tree" "$deb" >/dev/null
  (($(wc -c <"$deb") < MOST_DEB_BYTES)) || fail "$deb has grown past $MOST_DEB_BYTES bytes."
}

make_installers() {
  make_image
  tar -C "$work" --owner=0 --group=0 -czf "$target/batchscope-$version-linux-$(uname -m).tar.gz" batchscope
  make_tree
  if command -v rpmbuild >/dev/null; then make_rpm; fi
  if [[ -f /etc/debian_version ]]; then make_deb; fi
}
