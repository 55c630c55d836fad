#include "editor/tools/tools.hpp"
#include "features/halls/halls.hpp"

namespace enfilade::editor {
namespace {

/// Plays a sound, an ambience or one of its tracks, as the game would. It goes on through changes to them.
class ListeningTool final : public Tool {
public:
    using Tool::Tool;

    void advance(float seconds) override {
        if (shop.rehearsal || !bench.is_selected(owner_)) {
            mixer_.reset();
            heard_ = {};
        }
        if (mixer_ && game_ != bench.game() && !heard_.first.empty()) {
            listen();
        }
        if (mixer_) {
            mixer_->update({0, 0, 0}, unrotated, EntityId::none, seconds);
            shop.is_lively = shop.is_lively || !heard_.first.empty();
        }
    }

    bool inspect(const Sheet& sheet, const Slot& slot) override {
        const std::string_view kind = sheet.type().name;
        if (slot.path.empty() && kind == SoundId::kind && button("▶  Listen", {.name = "listen"}) && start(sheet)) {
            const Result<SoundId> sound = game_->content->find<SoundId>(sheet.address()[1]);
            mixer_->play(sound ? *sound : SoundId{}, Channel::system);
        } else if (kind == AmbienceId::kind && (slot.path.empty() || slot.is<AmbientTrack>())) {
            offer(sheet, {sheet.address()[1], slot.path.empty() ? "" : slot.key()});
        } else if (kind == LevelId::kind && slot.path == KeyPath{"ambience"}) {
            offer(sheet, {text_in(entry_of(slot.value(), "name")), ""});
        }
        return false;
    }

private:
    /// An ambience, and one of its tracks or nothing.
    using Heard = std::pair<std::string, std::string>;

    bool start(const Sheet& sheet) {
        owner_ = sheet.address();
        return open_mixer();
    }

    bool open_mixer() {
        game_ = bench.game();
        if (mixer_) {
            mixer_->take_up(game_->content);
        } else if (game_ && !mixer_.emplace(game_->content).has_output()) {
            bench.tell("There is no sound device.", true);
        }
        return mixer_.has_value();
    }

    void listen() {
        if (open_mixer()) {
            const Result<AmbienceId> ambience = game_->content->find<AmbienceId>(heard_.first);
            mixer_->hear_only(ambience ? *ambience : AmbienceId{}, heard_.second);
        }
    }

    void offer(const Sheet& sheet, const Heard& wanted) {
        const bool is_heard = heard_ == wanted && mixer_;
        const std::string label = wanted.second.empty() ? "▶  Listen" : "▶  Listen to this track";
        if (button(is_heard ? "■  Stop" : label, {.name = "listen " + wanted.second, .is_on = is_heard})) {
            owner_ = sheet.address();
            heard_ = is_heard ? Heard() : wanted;
            is_heard ? mixer_.reset() : listen();
        }
    }

    std::shared_ptr<const Game> game_;
    std::optional<Mixer> mixer_;
    /// It falls silent once this is no longer selected.
    KeyPath owner_;
    Heard heard_;
};

}  // namespace

std::unique_ptr<Tool> listening_tool(Workshop& shop) {
    return std::make_unique<ListeningTool>(shop);
}

}  // namespace enfilade::editor
