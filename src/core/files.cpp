#include "core/files.hpp"

#include <cerrno>
#include <fstream>

namespace enfilade {

Result<Bytes> read_file(const std::filesystem::path& path, std::size_t size_limit) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found) {
        return Error{"there is no such file"};
    }
    if (!error && !is_regular_file(status)) {
        return Error{is_directory(status) ? "it is a folder, not a file" : "it is not an ordinary file"};
    }
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        return Error{"cannot read it: " + error.message()};
    }
    if (size > size_limit) {
        return Error{"it has " + std::to_string(size) + " bytes, and the limit is " + std::to_string(size_limit)};
    }
    Bytes bytes(size);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        return Error{"cannot read it: " + std::generic_category().message(errno)};
    }
    return bytes;
}

}  // namespace enfilade
