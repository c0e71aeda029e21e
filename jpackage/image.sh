# Makes the application and its runtime, which every installer holds. jpackage/build and
# scripts/check-windows source this from the repository's root, and set:
#   built    a folder with the jars in lib and javafx     flavour  default or driftfx
#   work     an empty folder, as a relative path          jdk      the home of the JDK to link
# shellcheck shell=bash disable=SC2154
source scripts/classes.sh

summary="A frame debugger and scene editor for Cocos2d-x scenes"
vendor="The Batchscope authors"
version=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)
app=$work/app
module=$work/modules/batchscope
runtime=$work/runtime
tools=$(java_home)/bin

# Charsets and locales are for users' files and settings.
modules=(java.desktop java.logging java.xml javafx.controls jdk.charsets jdk.localedata jdk.unsupported)

# Starts a program of the JDK or the runtime. Under Wine it is replaced.
launch() {
  "$@"
}

# Prints the kinds of file that Batchscope opens on a double click: suffix, MIME type, description.
file_types() {
  grep -v '^#' jpackage/file-types
}

gather_application() {
  local options=(app/launch/{jvm,javafx}.options) jar name
  [[ $flavour == driftfx ]] && options+=(app/launch/driftfx{,-"$pipeline"}.options)
  mkdir -p "$app"/{bin,samples}
  grep -h '^-' "${options[@]}" | sed -e '/^--add-modules/d' -e 's/ALL-UNNAMED/batchscope/' >"$app/jvm.options"
  cp app/launch/{command.options,commands.txt} "$app"

  local samples=scenes/src/main/resources/batchscope/scenes/sample
  cp -R "$samples"/*.scene.json "$samples"/assets/* "$app/samples"

  cp -R jpackage/licenses "$app"
  cp LICENSE "$app/licenses/Batchscope.txt"
  for jar in "$built"/{lib,javafx}/*.jar; do
    name=$(jar_name "$jar")
    [[ $name == batchscope-* ]] || grep -qF "\`$name\`" jpackage/licenses/README.md ||
      fail "jpackage/licenses/README.md does not give the licence of $name."
  done
}

# A jar's name without its version.
jar_name() {
  local name
  name=$(basename "$1" .jar)
  echo "${name%%-[0-9]*}"
}

# Adds a jar to the module as Java 17 sees it, and sets its services and notices aside.
unpack_into_module() {
  local jar=$PWD/$1 meta=$module/META-INF notices release file
  notices=$app/licenses/$(jar_name "$jar")
  (cd "$module" && "$tools/jar" --extract --file "$jar")
  for release in {9..17}; do
    [[ ! -d $meta/versions/$release ]] || cp -R "$meta/versions/$release/." "$module"
  done
  for file in "$meta"/services/*; do
    [[ ! -f $file ]] || { cat "$file" && echo; } >>"$work/services/${file##*/}"
  done
  for file in "$meta"/*{LICENSE,NOTICE}*; do
    [[ ! -f $file ]] || { mkdir -p "$notices" && mv "$file" "$notices"; }
  done
  rm -rf "$meta"/{versions,services,maven,MANIFEST.MF,INDEX.LIST,*.SF,*.RSA} "$module/module-info.class"
}

module_descriptor() {
  local service
  echo "open module batchscope {"
  printf '  requires %s;\n' "${modules[@]}"
  for service in "$work"/services/*; do
    echo "  uses ${service##*/};"
    echo "  provides ${service##*/} with $(sed 's/#.*//' "$service" | tr -d '\r' | xargs | tr ' $' ',.');"
  done
  echo "}"
}

# A class archive covers jars only at the path where it was made, but covers the runtime's own
# modules wherever that is installed. So the jars become one module of the runtime.
merge_jars() {
  local jar
  mkdir -p "$module" "$work/services"
  cp "$built"/javafx/*.jar "$work/modules"
  for jar in "$built"/lib/*.jar; do unpack_into_module "$jar"; done
  module_descriptor >"$work/module-info.java"
  "$tools/javac" --release 17 -nowarn --module-path "$built/javafx" --module-version "$version" \
    -d "$module" "$work/module-info.java"
}

run_jlink() {
  launch "$jdk/bin/jlink" --module-path "$work/modules" --add-modules batchscope \
    --output "$runtime" --strip-debug --no-header-files --no-man-pages "$@"
}

# A machine without OpenGL can run only part of this, and then gets a smaller archive.
archive_classes() {
  local list=$work/classes.list java=(launch "$runtime/bin/java" "@$app/jvm.options" --add-modules batchscope)
  record_command_classes "$list" "${java[@]}" || true
  record_classes "$list" "${java[@]}" batchscope.app.Main --trial || true
  "${java[@]}" -Xshare:dump "-XX:SharedClassListFile=$list" >/dev/null
  find "$runtime" -name '*.jsa' -exec chmod 644 {} +
}

run_jpackage() {
  local options=() option
  while read -r option; do options+=(--java-options "$option"); done <"$app/jvm.options"
  launch "$jdk/bin/jpackage" --input "$app" --runtime-image "$runtime" --dest "$work" \
    --module batchscope/batchscope.app.Main \
    --vendor "$vendor" --description "$summary" "${options[@]}" "$@"
}

# run_jpackage for the installers that register the file types themselves: ICON OPTION...
run_jpackage_with_file_types() {
  local icon=$1 options=() suffix mime description
  shift
  while read -r suffix mime description; do
    # Windows and macOS look only at what follows the last dot, and .json is not ours to take.
    [[ $suffix == *.* ]] && continue
    printf 'extension=%s\nmime-type=%s\ndescription=%s\nicon=%s\n' \
      "$suffix" "$mime" "$description" "$icon" >"$work/$suffix.properties"
    options+=(--file-associations "$work/$suffix.properties")
  done < <(file_types)
  run_jpackage --name Batchscope --icon "$icon" "${options[@]}" "$@"
}

# Prints the path of a copy of one of jpackage's own templates: NAME TEXT-THAT-IT-MUST-HOLD
jpackage_template() {
  local template
  launch "$jdk/bin/jimage" extract --dir "$work/jdk" --include "regex:.*/$1" "$jdk/lib/modules"
  template=$(find "$work/jdk" -name "$1")
  grep -qF "$2" "$template" || fail "this JDK's $1 has no $2; use JDK 17."
  echo "$template"
}
