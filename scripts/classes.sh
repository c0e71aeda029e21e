# Lists the classes that Batchscope loads. An archive of them about halves the time that it takes
# to start. Run from the repository's root.
# shellcheck shell=bash

# record_classes LIST COMMAND...: runs a command that starts Java, and adds what it loaded to LIST.
record_classes() {
  local list=$1 status=0
  shift
  # Java says on standard error that it has picked the option up, so that is shown only on failure.
  JDK_JAVA_OPTIONS="\"-XX:DumpLoadedClassList=$list.run\"" "$@" >"$list.log" 2>&1 || { cat "$list.log" >&2; status=1; }
  # Each run numbers its classes afresh, so the numbers go, and the lines that depend on them.
  touch "$list"
  sed -e '/ source: /d' -e 's/ id: [0-9]*//' "$list" "$list.run" | awk '!seen[$0]++' >"$list.new"
  mv "$list.new" "$list"
  rm "$list.run" "$list.log"
  return $status
}

# record_command_classes LIST JAVA OPTION...: the same, for the commands that need no window.
record_command_classes() {
  local run=(record_classes "$@" batchscope.app.Main) out=$1.out
  local samples=scenes/src/main/resources/batchscope/scenes/sample scenes=app/src/test/conformance
  "${run[@]}" inspect app/launch/warm-up.csd
  "${run[@]}" inspect app/launch/warm-up.scene.json --json
  "${run[@]}" inspect "$scenes"
  "${run[@]}" render "$samples/lantern-vale.scene.json" --root "$samples/assets" -o "$out.png"
  "${run[@]}" optimize "$scenes/nested.csd" --out "$out"
  rm -rf "$out" "$out.png"
}
