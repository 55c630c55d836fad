#include "cli/package_program.hpp"

#include <algorithm>
#include <cstring>

#include <elf.h>

#include "core/files.hpp"

namespace enfilade {
namespace {

constexpr std::string_view packaged_run_path = "$ORIGIN/../lib/enfilade";

/// Cut short where the file ends.
template <class T>
std::vector<T> elf_table(const Bytes& file, std::size_t offset, std::size_t count) {
    std::vector<T> table(offset < file.size() ? std::min(count, (file.size() - offset) / sizeof(T)) : 0);
    if (!table.empty()) {
        std::memcpy(table.data(), &file[offset], table.size() * sizeof(T));
    }
    return table;
}

bool is_of_glibc(std::string_view library) {
    constexpr std::array<std::string_view, 6> names{"ld-linux", "libc.", "libm.", "libdl.", "libpthread.", "librt."};
    return std::ranges::any_of(names, [&](std::string_view name) { return library.starts_with(name); });
}

}  // namespace

Result<MovableProgram> movable_program() {
    Result<Bytes> read = read_file("/proc/self/exe", std::size_t{1} << 31U);
    if (!read) {
        return Error{"cannot read this program: " + read.error().message};
    }
    MovableProgram program{std::move(*read)};
    const Elf64_Ehdr header = elf_table<Elf64_Ehdr>(program.bytes, 0, 1).at(0);
    const auto sections = elf_table<Elf64_Shdr>(program.bytes, header.e_shoff, header.e_shnum);
    const auto dynamic = std::ranges::find(sections, Elf64_Word{SHT_DYNAMIC}, &Elf64_Shdr::sh_type);
    if (dynamic == sections.end()) {
        return Error{"this program does not list its libraries, so it cannot be packaged"};
    }
    char* const texts = reinterpret_cast<char*>(&program.bytes.at(sections.at(dynamic->sh_link).sh_offset));
    bool movable = false;
    for (const Elf64_Dyn& entry :
         elf_table<Elf64_Dyn>(program.bytes, dynamic->sh_offset, dynamic->sh_size / sizeof(Elf64_Dyn))) {
        if (entry.d_tag != DT_NEEDED && entry.d_tag != DT_RPATH && entry.d_tag != DT_RUNPATH) {
            continue;
        }
        char* const text = texts + entry.d_un.d_val;
        const std::size_t length = std::strlen(text);
        if (entry.d_tag != DT_NEEDED && length >= packaged_run_path.size()) {
            std::fill_n(text, length, '\0');
            std::ranges::copy(packaged_run_path, text);
            movable = true;
        } else if (entry.d_tag == DT_NEEDED && !is_of_glibc(text)) {
            program.libraries.emplace_back(text);
        }
    }
    if (!movable) {
        return Error{
            "this program has no run path to point at a package's libraries; build it with "
            "enfilade_add_program"};
    }
    return program;
}

}  // namespace enfilade
