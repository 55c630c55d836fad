#include "render/png.hpp"

#include <png.h>

#include "world/durable.hpp"

namespace enfilade {

Result<> write_png(const Image& image, const std::filesystem::path& file) {
    const auto failure = [&](const std::string& cause) {
        return Error{"cannot write " + file.string() + ": " + cause};
    };
    if (image.width <= 0 || image.height <= 0 || image.rgba.size() != std::size_t{4} * image.width * image.height) {
        return failure("the picture is empty or incomplete");
    }
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = image.width;
    header.height = image.height;
    header.format = PNG_FORMAT_RGBA;
    // Room for a picture that does not compress at all.
    png_alloc_size_t size = (image.rgba.size() * 2) + 4096;
    Bytes bytes(size);
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.rgba.data(), 0, nullptr) == 0) {
        return failure(header.message);
    }
    return write_durably(file, std::span(bytes).first(size));
}

}  // namespace enfilade
