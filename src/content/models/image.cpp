#include "content/models/image.hpp"

#include <png.h>
#include <turbojpeg.h>

namespace enfilade {
namespace {

constexpr std::int64_t longest_side = 8192;

Result<Image> blank_image(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1 || width > longest_side || height > longest_side) {
        return Error{"it is " + std::to_string(width) + " by " + std::to_string(height) +
                     " pixels, but a side must be from 1 to " + std::to_string(longest_side)};
    }
    return Image{static_cast<int>(width), static_cast<int>(height), std::vector<std::uint8_t>(width * height * 4)};
}

Result<Image> decode_png(std::span<const std::byte> bytes) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, void (*)(png_image*)> release(&png, png_image_free);
    const auto damaged = [&] { return Error{std::string("it is a damaged PNG: ") + png.message}; };
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        return damaged();
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Result<Image> image = blank_image(png.width, png.height);
    if (image && png_image_finish_read(&png, nullptr, image->rgba.data(), 0, nullptr) == 0) {
        return damaged();
    }
    return image;
}

Result<Image> decode_jpeg(std::span<const std::byte> bytes) {
    const std::unique_ptr<void, void (*)(tjhandle)> jpeg(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    const auto damaged = [&] { return Error{std::string("it is a damaged JPEG: ") + tj3GetErrorStr(jpeg.get())}; };
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    if (!jpeg || tj3Set(jpeg.get(), TJPARAM_SCANLIMIT, 500) != 0 ||
        tj3DecompressHeader(jpeg.get(), data, bytes.size()) != 0) {
        return damaged();
    }
    if (tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH) < 0) {
        return Error{"it is a damaged JPEG: it ends before its picture begins"};
    }
    Result<Image> image = blank_image(tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH), tj3Get(jpeg.get(), TJPARAM_JPEGHEIGHT));
    if (image && tj3Decompress8(jpeg.get(), data, bytes.size(), image->rgba.data(), 0, TJPF_RGBA) != 0) {
        return damaged();
    }
    return image;
}

}  // namespace

Result<Image> decode_image(std::span<const std::byte> bytes) {
    const std::string_view start(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (start.starts_with("\x89PNG")) {
        return decode_png(bytes);
    }
    if (start.starts_with("\xFF\xD8")) {
        return decode_jpeg(bytes);
    }
    return Error{"it is neither a PNG nor a JPEG"};
}

}  // namespace enfilade
