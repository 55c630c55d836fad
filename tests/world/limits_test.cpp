#include <gmock/gmock.h>

#include "enfilade/world/recording.hpp"
#include "support/envelope.hpp"
#include "support/memory_cap.hpp"
#include "support/scene.hpp"
#include "world/stored_file.hpp"

namespace enfilade::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

// These write the bytes that src/core/wire.hpp describes.

std::string wire_number(std::uint64_t number) {
    return number < 128 ? std::string(1, static_cast<char>(number))
                        : static_cast<char>(128 + (number % 128)) + wire_number(number / 128);
}

std::string wire_name(const std::string& name) {
    return wire_number(name.size()) + name;
}

/// The start of a struct that defines its layout.
std::string wire_struct(int layout, const std::vector<std::string>& fields) {
    std::string bytes = '\6' + wire_number(layout) + wire_name("any") + wire_number(fields.size());
    for (const std::string& field : fields) {
        bytes += wire_name(field);
    }
    return bytes;
}

std::string wire_empty_structs(int layout, std::size_t count) {
    std::string bytes = '\4' + wire_number(count) + wire_struct(layout, {});
    for (; count > 1; --count) {
        bytes.push_back('\6');
        bytes.push_back(static_cast<char>(layout));
    }
    return bytes;
}

std::string wire_snapshot(const std::string& world, const std::string& dormant = "\4\0"s) {
    return wire_struct(0, {"game", "world", "dormant"}) + '\3' + wire_name("test") + '\3' + wire_name(world) + dormant;
}

class StoredLimits : public testing::Test {
protected:
    std::string refusal_of_recording(const std::string& data) const {
        return read_recording(folder.write("a.rec", enveloped("RECD", data))).error().message;
    }

    static std::string refusal_of_snapshot(const std::string& snapshot) {
        return Playthrough::restore(make_game(""), std::as_bytes(std::span(snapshot))).error().message;
    }

    Scratch folder;
    MemoryCap cap{200 * mebibyte};
};

TEST_F(StoredLimits, AFileThatIsTooLargeIsNotRead) {
    resize_file(folder.write("a.save", enveloped("SAVE", "")), 4096 * mebibyte);
    EXPECT_THAT(read_save(folder / "a.save").error().message,
                HasSubstr("a.save: it has 4294967296 bytes, and the limit"));
}

TEST_F(StoredLimits, NoRoomIsMadeForDataThatIsTooLargeOrIsNotThere) {
    const auto refusal = [&](std::uint64_t size) {
        std::string file = enveloped("SAVE", "little");
        std::memcpy(file.data() + 24, &size, 8);
        return read_save(folder.write("a.save", sealed(file))).error().message;
    };
    EXPECT_THAT(refusal((256 * mebibyte) + 1), HasSubstr("a.save: the save unpacks to more than the limit of 256 MiB"));
    EXPECT_THAT(refusal(256 * mebibyte), HasSubstr("does not unpack"));
}

TEST(StoredFile, ThatPacksAsWellAsAnyCanIsReadAndOneTooLargeToReadIsNotWritten) {
    const Scratch folder;
    // Untouched pages are zeros, and take no memory.
    const std::unique_ptr<void, decltype(&std::free)> zeros(std::calloc(257, mebibyte), &std::free);
    const std::span data(static_cast<const std::byte*>(zeros.get()), 257 * mebibyte);
    ASSERT_TRUE(write_stored(folder / "a.rec", recording_format, data.first(16 * mebibyte)));
    EXPECT_THAT(write_stored(folder / "a.rec", recording_format, data).error().message,
                HasSubstr("a.rec: the recording is larger than the limit of 256 MiB"));
    EXPECT_EQ(read_stored(folder / "a.rec", recording_format)->size(), 16 * mebibyte);
}

TEST_F(StoredLimits, ALongListOfEmptyStructsIsRefusedBeforeItIsMade) {
    const std::size_t count = (512 * mebibyte / sizeof(Recording::Take)) + 1;
    EXPECT_THAT(refusal_of_recording(wire_struct(0, {"takes"}) + wire_empty_structs(1, count)),
                HasSubstr("recording.takes: the data would take more than the limit of 512 MiB"));
}

TEST_F(StoredLimits, NestingEndsAtTwoHundred) {
    std::string data = wire_struct(0, {"unknown"});
    for (int depth = 0; depth < 100'000; ++depth) {
        data += "\4\1";
    }
    EXPECT_THAT(refusal_of_recording(data), HasSubstr("nested too deeply: the limit is 200"));
}

TEST_F(StoredLimits, ARecordingHasAtMostTenThousandTakes) {
    EXPECT_EQ(refusal_of_recording(wire_struct(0, {"takes"}) + wire_empty_structs(1, 10'000)), "");
    EXPECT_THAT(refusal_of_recording(wire_struct(0, {"takes"}) + wire_empty_structs(1, 10'001)),
                HasSubstr("takes are more than the limit of 10,000"));
    EXPECT_THAT(write_recording(folder / "b.rec", {}).error().message, testing::HasSubstr("has no take"));
    EXPECT_THAT(write_recording(folder / "b.rec", {.takes = std::vector<Recording::Take>(10'001)}).error().message,
                HasSubstr("limit of 10,000"));
}

TEST_F(StoredLimits, ALevelHasAtMostAQuarterOfAMillionEntities) {
    const std::string world =
        wire_struct(0, {"level", "entities"}) + '\3' + wire_name("test") + wire_empty_structs(1, 250'001);
    EXPECT_EQ(refusal_of_snapshot(wire_snapshot(world)), "the level has 250001 entities, and the limit is 250,000");
}

TEST(Save, HoldsEachLevelThatWasLeftOnce) {
    const std::string world = wire_struct(0, {"level"}) + '\3' + wire_name("test");
    const std::string left = '\3' + wire_name(world);
    const std::string snapshot = wire_snapshot(world, "\4\2" + wire_struct(1, {"snapshot"}) + left + "\6\1" + left);
    EXPECT_EQ(Playthrough::restore(make_game(""), std::as_bytes(std::span(snapshot))).error().message,
              "it holds the level \"test\" twice");
}

}  // namespace
}  // namespace enfilade::test
