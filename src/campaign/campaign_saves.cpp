#include <algorithm>

#include "campaign/campaign.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"

namespace enfilade {

const std::vector<SaveSlot>& Campaign::saves() {
    static const std::vector<SaveSlot> none;
    scribe_.collect();
    return folders_ ? slots_.read(*folders_, content()) : none;
}

Result<> Campaign::may_save() const {
    const World& world = session_.world();
    if (!folders_) {
        return folders_.error();
    }
    if (whereabouts_ == Whereabouts::boot) {
        return Error{"the game has not begun"};
    }
    if (is_dead(world, find_player(world))) {
        return Error{"you are dead"};
    }
    if (whereabouts_ == Whereabouts::results || world.outcome() != Outcome::running) {
        return Error{"the operation is over"};
    }
    return {};
}

SaveCapture Campaign::capture(const std::string& name) const {
    SaveCapture save = session_.capture();
    SlotLabel::now(name, session_.deployment().id, camera ? camera() : Image{}).store_in(save.beside);
    return save;
}

void Campaign::file(Filing filing, SaveCapture capture) {
    scribe_.begin([this, folders = *folders_, filing, capture = std::move(capture)]() -> Scribe::Sequel {
        const Result<Save> save = capture.finish();
        const bool by_hand = filing == Filing::by_name || filing == Filing::quick;
        return [this, by_hand, written = save ? file_save(folders, filing, *save) : save.error()] {
            slots_.expire();
            if (written) {
                messages_.push_back({by_hand ? "Saved" : "Autosaved"});
            } else {
                messages_.push_back({(by_hand ? "Not saved: " : "Not autosaved: ") + written.error().message, true});
            }
        };
    });
}

Result<> Campaign::save_by_hand(Filing filing, const std::string& name) {
    Result<> allowed = may_save();
    if (allowed) {
        file(filing, capture(name));
    }
    return allowed;
}

Result<> Campaign::save(const std::string& name) {
    const Result<std::string> checked = checked_name(name);
    return checked ? save_by_hand(Filing::by_name, *checked) : checked.error();
}

Result<> Campaign::quick_save() {
    return save_by_hand(Filing::quick, "");
}

void Campaign::autosave() {
    if (!autosaves_) {
        return;
    }
    if (std::optional<Autosave> safe = autosaves_->release(session_.world())) {
        file(safe->filing, std::move(*safe->save));
    }
    if (std::optional<Autosave> wanted = autosaves_->wanted(session_.world())) {
        wanted->save = capture(wanted->name);
        autosaves_->hold(std::move(*wanted));
    }
}

Result<> Campaign::load_file(const std::filesystem::path& file) {
    if (const Result<> loaded = session_.load(file); !loaded) {
        return without_path(loaded.error(), file);
    }
    ++generation_;
    arrive();
    return {};
}

Result<> Campaign::load(const SaveSlot& slot) {
    finish_saves();
    return load_file(slot.file);
}

Result<> Campaign::quick_load() {
    if (!folders_) {
        return folders_.error();
    }
    finish_saves();
    const std::filesystem::path file = quick_save_file(*folders_);
    std::error_code error;
    return exists(file, error) || error ? load_file(file) : Error{"there is no quick-save yet"};
}

Result<> Campaign::erase(const SaveSlot& slot) {
    if (!folders_ || slot.file.parent_path() != saves_folder(*folders_) || slot.file.extension() != ".save") {
        return Error{"it is not one of this game's saves"};
    }
    finish_saves();
    slots_.expire();
    std::error_code error;
    std::filesystem::remove(slot.file, error);
    return error ? Error{error.message()} : Result<>();
}

std::optional<SaveSlot> Campaign::latest() {
    const auto is_won_since = [&](const SaveSlot& slot) {
        return std::ranges::any_of(known_.history, [&](const Sortie& sortie) {
            return sortie.deployment == slot.deployment && sortie.ending == Ending::won && sortie.date >= slot.date;
        });
    };
    for (const SaveSlot& slot : saves()) {
        if (slot.fault.empty() && !is_won_since(slot)) {
            return slot;
        }
    }
    return std::nullopt;
}

}  // namespace enfilade
