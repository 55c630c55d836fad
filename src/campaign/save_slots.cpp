#include "campaign/save_slots.hpp"

#include <algorithm>
#include <format>

#include <sys/stat.h>

#include "core/text.hpp"

namespace enfilade {
namespace {

namespace fs = std::filesystem;

constexpr const char* label_in_saves = "slot";
constexpr std::string_view quick_name = "quick.save";
constexpr std::string_view previous_quick_name = "quick-previous.save";
constexpr int rotating_autosaves = 3;
constexpr int largest_picture = 1024;
constexpr std::int64_t microseconds_a_second = 1'000'000;

/// Empty for a save that has none, as one from `sim`.
SlotLabel label_of(const Save& save) {
    const auto stored = save.beside.find(label_in_saves);
    Result<SlotLabel> label = stored != save.beside.end() ? from_bytes<SlotLabel>(stored->second) : Result<SlotLabel>();
    return label ? std::move(*label) : SlotLabel{};
}

SlotKind kind_of_slot(const fs::path& file) {
    const std::string name = file.filename().string();
    if (name == quick_name || name == previous_quick_name) {
        return name == quick_name ? SlotKind::quick : SlotKind::previous_quick;
    }
    return name.starts_with("auto-") ? SlotKind::automatic : SlotKind::named;
}

std::vector<fs::path> saves_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (at->path().extension() == ".save") {
            files.push_back(at->path());
        }
    }
    return files;
}

fs::path slot_named(const fs::path& folder, const std::string& name) {
    for (const fs::path& file : saves_in(folder)) {
        if (kind_of_slot(file) == SlotKind::named) {
            if (const Result<Save> save = read_save(file); save && label_of(*save).name == name) {
                return file;
            }
        }
    }
    for (int number = 1;; ++number) {
        fs::path file = folder / std::format("slot-{}.save", number);
        if (std::error_code error; !exists(symlink_status(file, error))) {
            return file;
        }
    }
}

fs::path oldest_autosave(const fs::path& folder) {
    std::vector<std::pair<std::int64_t, fs::path>> autosaves;
    for (int number = 1; std::ssize(autosaves) < rotating_autosaves; ++number) {
        const fs::path file = folder / std::format("auto-{}.save", number);
        if (stored_version(file, save_format).value_or(0) <= save_format.version) {
            const Result<Save> save = read_save(file);
            autosaves.emplace_back(save ? label_of(*save).written : 0, file);
        }
    }
    return std::ranges::min(autosaves).second;
}

Result<> write_slot(const fs::path& file, std::span<const std::byte> save) {
    const Result<> written = write_stored(file, save_format, save);
    return written ? written : without_path(written.error(), file);
}

// The new one is written first, so that a failure changes neither file.
Result<> write_quick_save(const fs::path& folder, std::span<const std::byte> save) {
    const Result<Bytes> predecessor = read_stored(folder / quick_name, save_format);
    if (Result<> written = write_slot(folder / quick_name, save); !written || !predecessor) {
        return written;
    }
    // The save itself is safe, and an older predecessor stays if this one cannot be kept.
    std::ignore = write_slot(folder / previous_quick_name, *predecessor);
    return {};
}

}  // namespace

SlotLabel SlotLabel::now(std::string name, std::uint64_t deployment, const Image& picture) {
    const auto since = std::chrono::system_clock::now().time_since_epoch();
    SlotLabel label{std::move(name), std::chrono::duration_cast<std::chrono::microseconds>(since).count(), deployment};
    if (std::min(picture.width, picture.height) > 0 && std::max(picture.width, picture.height) <= largest_picture &&
        std::cmp_equal(picture.rgba.size(), picture.width * picture.height * 4)) {
        const std::span<const std::byte> bytes = std::as_bytes(std::span(picture.rgba));
        label.width = picture.width;
        label.height = picture.height;
        label.rgba.assign(bytes.begin(), bytes.end());
    }
    return label;
}

void SlotLabel::store_in(SaveExtras& beside) const {
    beside[label_in_saves] = to_bytes(*this);
}

void SlotLabel::describe(Fields<SlotLabel>& fields) {
    fields.call("slot", "What a save says of itself in a list.");
    fields.add("name", &SlotLabel::name, "As the player typed it, or what set off an autosave.");
    fields.add("written", &SlotLabel::written, "When, in Unix microseconds.").range(0, 1e17);
    fields.add("deployment", &SlotLabel::deployment, "Its id, or 0.");
    fields.add("width", &SlotLabel::width, "Of its picture.").range(0, largest_picture);
    fields.add("height", &SlotLabel::height, "Of its picture.").range(0, largest_picture);
    fields.add("rgba", &SlotLabel::rgba, "8-bit sRGB with alpha, top row first.");
    fields.check([](const SlotLabel& label, Faults& faults) {
        if (std::cmp_not_equal(label.rgba.size(), label.width * label.height * 4)) {
            faults.push_back({"rgba", "must have four bytes for each pixel"});
        }
    });
}

fs::path saves_folder(const UserFolders& folders) {
    return folders.data / "saves";
}

fs::path quick_save_file(const UserFolders& folders) {
    return saves_folder(folders) / quick_name;
}

Result<> file_save(const UserFolders& folders, Filing filing, const Save& save) {
    const Bytes bytes = to_bytes(save);
    const fs::path folder = saves_folder(folders);
    const FolderLock lock(folder);
    if (!lock.held()) {
        return lock.held();
    }
    switch (filing) {
        case Filing::by_name:
            return write_slot(slot_named(folder, label_of(save).name), bytes);
        case Filing::quick:
            return write_quick_save(folder, bytes);
        case Filing::progress:
            return write_slot(oldest_autosave(folder), bytes);
        case Filing::deployment:
            break;
    }
    return write_slot(folder / "auto-start.save", bytes);
}

SlotList::Known SlotList::read_slot(const fs::path& file, const Content& content) {
    Known known{.slot = {file, kind_of_slot(file), file.stem().string()}};
    SaveSlot& slot = known.slot;
    if (const Result<Save> save = read_save(file); !save) {
        slot.fault = without_path(save.error(), file).message;
    } else {
        const SlotLabel label = label_of(*save);
        known.written = label.written;
        slot.name = label.name.empty() ? slot.name : label.name;
        slot.place = save->level;
        slot.played = save->tick;
        slot.deployment = label.deployment;
        if (!label.rgba.empty()) {
            const auto* pixels = reinterpret_cast<const std::uint8_t*>(label.rgba.data());
            slot.picture =
                std::make_shared<const Image>(Image{label.width, label.height, {pixels, pixels + label.rgba.size()}});
        }
        const Result<LevelId> level = content.find<LevelId>(save->level);
        if (save->game != content.game().id) {
            slot.fault = "it belongs to the game " + in_quotes(save->game);
        } else if (!level) {
            slot.fault = "the game no longer has the level " + in_quotes(save->level);
        } else if (const std::string& title = content[*level].get<LevelInfo>().title; !title.empty()) {
            slot.place = title;
        }
    }
    if (slot.kind == SlotKind::quick || slot.kind == SlotKind::previous_quick) {
        slot.name = slot.kind == SlotKind::quick ? "Quick-save" : "Previous quick-save";
    }
    return known;
}

const std::vector<SaveSlot>& SlotList::read(const UserFolders& folders, const Content& content) {
    const auto now = std::chrono::steady_clock::now();
    if (read_at_ && now - *read_at_ < std::chrono::seconds(1)) {
        return slots_;
    }
    read_at_ = now;
    std::vector<Known> found;
    bool changed = false;
    for (const fs::path& file : saves_in(saves_folder(folders))) {
        struct stat status{};
        if (stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
            continue;
        }
        std::error_code ignored;
        const std::array<std::int64_t, 3> stamp{
            static_cast<std::int64_t>(status.st_ino), status.st_size,
            static_cast<std::int64_t>(last_write_time(file, ignored).time_since_epoch().count())};
        const auto same =
            std::ranges::find_if(known_, [&](const Known& one) { return one.stamp == stamp && one.slot.file == file; });
        changed = changed || same == known_.end();
        Known& known = found.emplace_back(same != known_.end() ? *same : read_slot(file, content));
        known.stamp = stamp;
        if (known.written == 0) {
            known.written = std::clamp<std::int64_t>(status.st_mtime, 0, 100'000'000'000) * microseconds_a_second;
        }
        known.slot.date = known.written / microseconds_a_second;
    }
    if (changed || found.size() != known_.size()) {
        std::ranges::sort(found, [](const Known& one, const Known& other) {
            return std::tie(other.written, one.slot.kind, one.slot.file) <
                   std::tie(one.written, other.slot.kind, other.slot.file);
        });
        known_ = std::move(found);
        slots_.clear();
        std::ranges::transform(known_, std::back_inserter(slots_), &Known::slot);
    }
    return slots_;
}

}  // namespace enfilade
