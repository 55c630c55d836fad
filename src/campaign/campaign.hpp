#pragma once

#include "campaign/autosaves.hpp"
#include "campaign/profile.hpp"
#include "campaign/scribe.hpp"
#include "campaign/session.hpp"
#include "rules/tablet/tablet.hpp"

namespace enfilade {

/// What the results show.
struct Debrief {
    Sortie sortie;
    /// The assignment's, or else the level's.
    std::string title;
    /// Why it was lost, if the level says.
    std::string reason;
    /// "A needs accuracy 60%", or empty.
    std::string next_grade;
};

/// News for the player.
struct Message {
    std::string text;
    bool bad = false;
};

/// The whole flow of a game with no screen: boot, hub, operation and results, the profile and the saves. Its errors are
/// in words for the player, to follow "Not saved: " and the like. A call that makes no sense where the player is does
/// nothing.
class Campaign {
public:
    /// At the boot screen if the game has one, else in its hub, else in its first level. If the folders are an error,
    /// it plays on and says that nothing is kept.
    Campaign(const std::shared_ptr<const Game>& game, Result<UserFolders> folders, int threads = 1);
    /// For `play LEVEL` and `--load`: in the hub if that is the level, else in an operation, on the level's first
    /// assignment if it has any. The session is played as it stands, with no loadout.
    Campaign(Session session, Result<UserFolders> folders);
    Campaign(const Campaign&) = delete;
    Campaign& operator=(const Campaign&) = delete;
    /// Waits for saves.
    ~Campaign();

    /// The picture for a save, 256 by 144. May be empty. Only `step`, `save` and `quick_save` call it.
    std::function<Image()> camera;

    [[nodiscard]] Whereabouts whereabouts() const { return whereabouts_; }
    [[nodiscard]] bool has_hub() const { return static_cast<bool>(content().game().hub); }
    /// At boot it is the hub's, and does not run.
    [[nodiscard]] const Session& session() const { return session_; }
    /// One recording across deployments, with a take for each.
    void start_recording() { session_.start_recording(); }
    /// Goes up whenever the world is replaced by another.
    [[nodiscard]] int generation() const { return generation_; }
    /// Goes on with other content, in the same place and generation. If it fails, the game goes on as it was.
    Result<> take_up(const std::shared_ptr<const Game>& game);

    /// Nothing for a new player. One who has played without passing the boot screen has a profile with no name.
    [[nodiscard]] const std::optional<Profile>& profile() const { return profile_; }
    /// Fails only for a bad name; a failure to write comes as a message. Any history stays.
    Result<> create_profile(const std::string& name);
    /// From boot to the hub.
    void connect();

    /// Those that the hub's portals offer, in order.
    [[nodiscard]] std::vector<AssignmentId> assignments() const;
    /// The one being played, or empty.
    [[nodiscard]] AssignmentId assignment() const;
    /// Empty: the game's default. It applies from the next tick, and to later deployments and loads.
    void set_difficulty(DifficultyId difficulty) { difficulty_ = difficulty; }

    /// In the hub and in an operation. It deploys through the portal, and autosaves. A win, a loss or a death is
    /// recorded at once, and leads to the results two seconds later.
    void step(Command command);
    void abort();
    [[nodiscard]] const Debrief& debrief() const { return debrief_; }

    // From the results. In a game with no hub, the first two are the same.
    void return_to_hub();
    void redeploy();
    Result<> return_to_checkpoint();

    /// Newest first. It is cheap to call each frame, and the list holds until the next call that concerns saves.
    const std::vector<SaveSlot>& saves();
    /// Not when dead, decided, at boot or at results.
    Result<> may_save() const;
    /// These two pack and write off this thread, and the outcome comes as a message. A name that a slot has already
    /// replaces that slot.
    Result<> save(const std::string& name);
    Result<> quick_save();
    /// If a load fails, the game goes on as it was.
    Result<> load(const SaveSlot& slot);
    Result<> quick_load();
    Result<> erase(const SaveSlot& slot);
    /// For Continue: the newest that loads, but none from a deployment that has since been won.
    std::optional<SaveSlot> latest();
    [[nodiscard]] bool is_saving() const { return scribe_.is_busy(); }
    void finish_saves() { scribe_.finish(); }

    std::vector<Message> take_messages();

private:
    Campaign(Session session, Result<UserFolders> folders, bool boots);

    [[nodiscard]] const Content& content() const { return *session_.playthrough().game()->content; }
    void begin(LevelId level, AssignmentId assignment);
    /// Works out where the session's world puts the player.
    void arrive();
    void conclude(Ending ending);

    void show_profile();
    void keep_profile();

    [[nodiscard]] SaveCapture capture(const std::string& name) const;
    Result<> save_by_hand(Filing filing, const std::string& name);
    void file(Filing filing, SaveCapture capture);
    void autosave();
    Result<> load_file(const std::filesystem::path& file);

    Session session_;
    Result<UserFolders> folders_;
    Whereabouts whereabouts_ = Whereabouts::boot;
    int generation_ = 0;
    std::optional<DifficultyId> difficulty_;
    /// Set once the level is decided.
    std::optional<Tick> leaves_at_;
    Debrief debrief_;

    /// `profile_` is this, once there is anything to show.
    Profile known_;
    std::optional<Profile> profile_;
    bool may_keep_profile_ = false;
    bool profile_unsaved_ = false;

    /// Only in an operation.
    std::optional<Autosaves> autosaves_;
    SlotList slots_;
    std::vector<Message> messages_;
    Scribe scribe_;
};

}  // namespace enfilade
