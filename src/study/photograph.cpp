#include "study/photograph.hpp"

#include <algorithm>

#include "content/models/image.hpp"
#include "core/files.hpp"

namespace enfilade {
namespace {

/// More rows than a figure takes up on any screen. Hundreds of photographs at a camera's size would not fit in memory.
constexpr int tallest_photograph = 2048;

Image halved(const Image& image) {
    Image half{std::max(image.width / 2, 1), image.height / 2};
    const auto at = [&](int x, int y) { return std::size_t{4} * ((y * image.width) + std::min(x, image.width - 1)); };
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            const std::array four{at(2 * x, 2 * y), at((2 * x) + 1, 2 * y), at(2 * x, (2 * y) + 1),
                                  at((2 * x) + 1, (2 * y) + 1)};
            for (std::size_t channel = 0; channel < 4; ++channel) {
                int sum = 2;
                for (const std::size_t pixel : four) {
                    sum += image.rgba[pixel + channel];
                }
                half.rgba.push_back(static_cast<std::uint8_t>(sum / 4));
            }
        }
    }
    return half;
}

/// Zero for what lies past the end.
std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t size, bool big_endian) {
    std::size_t number = 0;
    for (std::size_t i = 0; i < size && at + size <= bytes.size(); ++i) {
        number = (number << 8U) | static_cast<unsigned char>(bytes[big_endian ? at + i : at + size - 1 - i]);
    }
    return number;
}

std::size_t exif_orientation(std::string_view file) {
    constexpr std::string_view exif("Exif\0\0", 6);
    constexpr std::size_t orientation_tag = 0x112;
    std::string_view tiff;
    // Each segment has a marker, and then its length.
    for (std::size_t at = 2; file.starts_with("\xFF\xD8") && at + 4 < file.size() && file[at] == '\xFF' && tiff.empty();
         at += 2 + number_at(file, at + 2, 2, true)) {
        if (file[at + 1] == '\xE1' && file.substr(at + 4).starts_with(exif)) {
            tiff = file.substr(at + 4 + exif.size());
        }
    }
    const auto read = [&](std::size_t at, std::size_t size) {
        return number_at(tiff, at, size, tiff.starts_with("MM"));
    };
    const std::size_t directory = read(4, 4);
    for (std::size_t entry = 0; entry < read(directory, 2); ++entry) {
        if (const std::size_t at = directory + 2 + (12 * entry); read(at, 2) == orientation_tag) {
            return read(at + 8, 2);
        }
    }
    return 1;
}

}  // namespace

Image upright(Image image, std::string_view file) {
    const std::size_t way = exif_orientation(file);
    if (way < 2 || way > 8) {
        return image;
    }
    const bool on_its_side = way >= 5;
    const bool from_the_right = way == 2 || way == 3 || way >= 7;
    const bool from_below = way == 3 || way == 4 || way == 6 || way == 7;
    Image turned = on_its_side ? Image{image.height, image.width} : Image{image.width, image.height};
    for (int y = 0; y < turned.height; ++y) {
        for (int x = 0; x < turned.width; ++x) {
            const glm::ivec2 at = on_its_side ? glm::ivec2(y, x) : glm::ivec2(x, y);
            const std::ptrdiff_t row = from_below ? image.height - 1 - at.y : at.y;
            const auto pixel =
                image.rgba.begin() + (4 * ((row * image.width) + (from_the_right ? image.width - 1 - at.x : at.x)));
            turned.rgba.insert(turned.rgba.end(), pixel, pixel + 4);
        }
    }
    return turned;
}

Result<Image> read_photograph(const std::string& path) {
    const Result<Bytes> bytes = read_file(path, std::size_t{1} << 28U);
    Result<Image> image = bytes ? decode_image(*bytes) : bytes.error();
    if (image) {
        image = upright(std::move(*image), as_text(*bytes));
    }
    while (image && image->height > tallest_photograph) {
        image = halved(*image);
    }
    return image ? std::move(image) : Error{path + ": " + image.error().message};
}

}  // namespace enfilade
