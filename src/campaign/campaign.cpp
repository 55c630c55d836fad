#include "campaign/campaign.hpp"

#include <algorithm>
#include <random>

#include "enfilade/features/logic/flow.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "features/portal/portal.hpp"

namespace enfilade {
namespace {

/// The player sees how it ended for this long.
constexpr Tick aftermath = Tick{2} * ticks_per_second;

/// For seeds and ids. It is never 0, and is short enough for any reader of JSON.
std::uint64_t fresh_number() {
    std::random_device device;
    return (((std::uint64_t{device()} << 32U) | device()) >> 12U) + 1;
}

LevelId home_of(const Content& content) {
    return content.game().hub ? content.game().hub : content.game().first_level;
}

AssignmentId first_assignment_in(const Content& content, std::string_view level) {
    const Result<LevelId> id = content.find<LevelId>(level);
    for (const AssignmentId assignment : assignments_in(content)) {
        if (id && content[assignment].get<Assignment>().level == *id) {
            return assignment;
        }
    }
    return {};
}

Session fresh_session(const std::shared_ptr<const Game>& game, LevelId level, AssignmentId assignment, int threads) {
    Playthrough playthrough(game, level, fresh_number(), threads);
    if (assignment) {
        issue_loadout(playthrough.edit_world(), assignment);
    }
    Session session(std::move(playthrough), threads);
    if (assignment) {
        session.set_deployment({fresh_number(), (*game->content)[assignment].name()});
    }
    return session;
}

Session opening_session(const std::shared_ptr<const Game>& game, int threads) {
    const Content& content = *game->content;
    const LevelId home = home_of(content);
    return fresh_session(
        game, home, content.game().hub ? AssignmentId{} : first_assignment_in(content, content[home].name()), threads);
}

Ending ending_of(const World& world) {
    if (world.outcome() == Outcome::won) {
        return Ending::won;
    }
    return is_dead(world, find_player(world)) ? Ending::died : Ending::lost;
}

std::string grade_for(Ending ending, const Appraisal& appraisal) {
    if (ending == Ending::won) {
        return appraisal.grade.empty() ? "OK" : appraisal.grade;
    }
    return ending == Ending::aborted ? "-" : "F";
}

}  // namespace

Campaign::Campaign(const std::shared_ptr<const Game>& game, Result<UserFolders> folders, int threads)
    : Campaign(opening_session(game, threads), std::move(folders), static_cast<bool>(game->content->game().boot)) {}

Campaign::Campaign(Session session, Result<UserFolders> folders)
    : Campaign(std::move(session), std::move(folders), false) {}

Campaign::Campaign(Session session, Result<UserFolders> folders, bool boots)
    : session_(std::move(session)), folders_(std::move(folders)) {
    Kept<Profile> kept =
        folders_ ? open_profile(*folders_) : Kept<Profile>{{}, "Nothing is kept: " + folders_.error().message, false};
    known_ = std::move(kept.value).value_or(Profile{});
    may_keep_profile_ = kept.may_write;
    if (!kept.trouble.empty()) {
        messages_.push_back({std::move(kept.trouble), true});
    }
    if (!boots) {
        arrive();
    }
    show_profile();
}

Campaign::~Campaign() {
    if (std::optional<Autosave> last = autosaves_ ? autosaves_->release(session_.world(), true) : std::nullopt) {
        file(last->filing, std::move(*last->save));
    }
    scribe_.finish();
    if (profile_unsaved_) {
        keep_profile();
        scribe_.finish();
    }
}

Result<> Campaign::create_profile(const std::string& name) {
    Result<std::string> checked = checked_name(name);
    if (!checked) {
        return checked.error();
    }
    known_.name = std::move(*checked);
    keep_profile();
    return {};
}

void Campaign::show_profile() {
    if (!known_.name.empty() || (whereabouts_ != Whereabouts::boot && !known_.history.empty())) {
        profile_ = known_;
    }
}

void Campaign::keep_profile() {
    show_profile();
    if (!may_keep_profile_) {
        return;
    }
    scribe_.begin([this, folders = *folders_, profile = known_]() -> Scribe::Sequel {
        return [this, kept = store_profile(folders, profile)] {
            may_keep_profile_ = kept.may_write;
            profile_unsaved_ = !kept.value;
            known_.merge(kept.value.value_or(Profile{}));
            show_profile();
            if (!kept.trouble.empty()) {
                messages_.push_back({kept.trouble, true});
            }
        };
    });
}

void Campaign::connect() {
    if (whereabouts_ == Whereabouts::boot) {
        arrive();
    }
}

std::vector<AssignmentId> Campaign::assignments() const {
    if (!has_hub()) {
        return {};
    }
    const auto is_offered = [&](AssignmentId assignment) {
        return std::ranges::any_of(content()[content().game().hub].nested("objects"), [&](const Definition& object) {
            const auto* portal = object.find<Portal>();
            return portal != nullptr && (portal->offers.empty() || std::ranges::count(portal->offers, assignment) > 0);
        });
    };
    std::vector<AssignmentId> offered = assignments_in(content());
    std::erase_if(offered, std::not_fn(is_offered));
    return offered;
}

AssignmentId Campaign::assignment() const {
    return {content().index_of(AssignmentId::kind, session_.deployment().assignment).value_or(no_index)};
}

void Campaign::begin(LevelId level, AssignmentId assignment) {
    session_.go_on_as(fresh_session(session_.playthrough().game(), level, assignment, session_.threads()));
    ++generation_;
    arrive();
}

void Campaign::arrive() {
    const World& world = session_.world();
    const bool is_fresh = world.tick() == 0;
    const bool in_hub = has_hub() && session_.deployment().id == 0 &&
                        content().index_of(LevelId::kind, session_.first_level()) == content().game().hub.index;
    whereabouts_ = in_hub ? Whereabouts::hub : Whereabouts::operation;
    leaves_at_.reset();
    autosaves_.reset();
    show_profile();
    if (in_hub) {
        return;
    }
    if (session_.deployment().id == 0) {
        // A save from outside a campaign is the same deployment each time that it is loaded.
        const std::uint64_t id =
            is_fresh ? fresh_number() : Random{session_.playthrough().seed()}.fork(session_.first_level()).next() | 1U;
        const AssignmentId first = first_assignment_in(content(), session_.first_level());
        session_.set_deployment({id, first ? content()[first].name() : ""});
    }
    if (folders_) {
        autosaves_.emplace(world, is_fresh);
    }
}

void Campaign::step(Command command) {
    if (whereabouts_ != Whereabouts::hub && whereabouts_ != Whereabouts::operation) {
        return;
    }
    if (difficulty_ && difficulty_of(session_.world()) != (*difficulty_ ? *difficulty_ : content().game().difficulty)) {
        command.add(SetDifficulty{*difficulty_}, content());
    }
    session_.step(command);
    const World& world = session_.world();
    if (world.outcome() != Outcome::running && !leaves_at_) {
        leaves_at_ = world.tick() + aftermath;
        if (whereabouts_ == Whereabouts::operation) {
            conclude(ending_of(world));
        }
    }
    const bool is_over = leaves_at_ && world.tick() >= *leaves_at_;
    if (whereabouts_ == Whereabouts::operation) {
        autosave();
        whereabouts_ = is_over ? Whereabouts::results : whereabouts_;
    } else if (const auto deployed = world.events<Deployed>(); !deployed.empty() && deployed.front().assignment) {
        const AssignmentId assignment = deployed.front().assignment;
        begin(content()[assignment].get<Assignment>().level, assignment);
    } else if (is_over) {
        begin(content().game().hub, {});
    }
}

void Campaign::conclude(Ending ending) {
    const World& world = session_.world();
    const auto& appraisal = world.resource<Appraisal>();
    const AssignmentId played = assignment();
    const DifficultyId difficulty = appraisal.easiest ? appraisal.easiest : difficulty_of(world);
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    debrief_ = {.sortie = {.deployment = session_.deployment().id,
                           .assignment = played ? content()[played].name() : "",
                           .grade = grade_for(ending, appraisal),
                           .difficulty = difficulty ? content()[difficulty].name() : "",
                           .ending = ending,
                           .score = world.resource<Score>(),
                           .date = std::chrono::duration_cast<std::chrono::seconds>(now).count(),
                           .rank = appraisal.rank},
                .title = played ? content()[played].get<Assignment>().title : world.level().get<LevelInfo>().title,
                .reason = world.resource<Defeat>().reason,
                .next_grade = appraisal.next_grade};
    if (debrief_.title.empty()) {
        debrief_.title = world.level().name();
    }
    autosaves_.reset();
    if (played) {
        known_.record(debrief_.sortie);
        keep_profile();
    }
}

void Campaign::abort() {
    if (whereabouts_ != Whereabouts::operation) {
        return;
    }
    if (!leaves_at_) {
        const World& world = session_.world();
        conclude(world.outcome() == Outcome::running ? Ending::aborted : ending_of(world));
    }
    whereabouts_ = Whereabouts::results;
}

void Campaign::return_to_hub() {
    if (!has_hub()) {
        redeploy();
    } else if (whereabouts_ == Whereabouts::results) {
        begin(content().game().hub, {});
    }
}

void Campaign::redeploy() {
    if (whereabouts_ != Whereabouts::results) {
        return;
    }
    if (const AssignmentId played = assignment()) {
        begin(content()[played].get<Assignment>().level, played);
    } else {
        const Result<LevelId> first = content().find<LevelId>(session_.first_level());
        begin(first ? *first : home_of(content()), {});
    }
}

Result<> Campaign::return_to_checkpoint() {
    if (whereabouts_ != Whereabouts::results && whereabouts_ != Whereabouts::operation) {
        return Error{"there is no operation to return to"};
    }
    Result<> returned = session_.return_to_checkpoint();
    if (returned) {
        ++generation_;
        arrive();
    }
    return returned;
}

Result<> Campaign::take_up(const std::shared_ptr<const Game>& game) {
    const GameInfo& info = game->content->game();
    if (whereabouts_ == Whereabouts::boot && !info.boot) {
        return Error{"it is at the boot screen, which the game no longer has"};
    }
    if (whereabouts_ == Whereabouts::hub && !info.hub) {
        return Error{"it is in the hub, which the game no longer has"};
    }
    const std::string difficulty = difficulty_ && *difficulty_ ? content()[*difficulty_].name() : "";
    if (Result<> taken = session_.take_up(game); !taken) {
        return taken;
    }
    if (difficulty_) {
        difficulty_ = DifficultyId{content().index_of(DifficultyId::kind, difficulty).value_or(no_index)};
    }
    slots_ = {};
    return {};
}

std::vector<Message> Campaign::take_messages() {
    scribe_.collect();
    return std::exchange(messages_, {});
}

}  // namespace enfilade
