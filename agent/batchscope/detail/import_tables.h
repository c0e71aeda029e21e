// On Windows the engine is a DLL, which reaches OpenGL through its own table of imports.
#pragma once

#include <windows.h>

#include <tlhelp32.h>

namespace batchscope {
namespace detail {

inline void replaceImportsOf(BYTE* module, void* original, void* replacement) {
  const auto* stub = reinterpret_cast<const IMAGE_DOS_HEADER*>(module);
  const auto* headers = reinterpret_cast<const IMAGE_NT_HEADERS*>(module + stub->e_lfanew);
  const DWORD table =
      headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
  if (table == 0) return;
  for (auto* library = reinterpret_cast<IMAGE_IMPORT_DESCRIPTOR*>(module + table); library->Name;
       ++library) {
    for (auto** slot = reinterpret_cast<void**>(module + library->FirstThunk); *slot; ++slot) {
      DWORD protection = 0;
      if (*slot != original ||
          !VirtualProtect(slot, sizeof *slot, PAGE_EXECUTE_READWRITE, &protection)) {
        continue;
      }
      *slot = replacement;
      VirtualProtect(slot, sizeof *slot, protection, &protection);
    }
  }
}

// Goes through all loaded modules, as the game, the engine and its script bindings may each draw.
inline void replaceImports(void* original, void* replacement) {
  const HANDLE modules = CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, 0);
  if (modules == INVALID_HANDLE_VALUE) return;
  MODULEENTRY32W module{};
  module.dwSize = sizeof module;
  for (BOOL more = Module32FirstW(modules, &module); more; more = Module32NextW(modules, &module)) {
    replaceImportsOf(module.modBaseAddr, original, replacement);
  }
  CloseHandle(modules);
}

}  // namespace detail
}  // namespace batchscope
