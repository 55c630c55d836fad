#include <gmock/gmock.h>
#include <sys/inotify.h>

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/recording.hpp"
#include "features/machinery/machinery.hpp"
#include "features/targets/targets.hpp"
#include "shell/input.hpp"
#include "support/scene.hpp"
#include "support/x_server.hpp"

namespace enfilade::test {
namespace {

/// The real program in a real window on a private X server, worked by real key and mouse events. The test sees the
/// world as a player could: by quick-saving.
class RealWindow : public OnXServer {
protected:
    void start(const std::vector<std::string>& arguments) {
        std::vector<std::string> words = program_here(home.path());
        words.insert(words.end(), {"play", "--size", "480x270", "--record", home / "play.rec"});
        words.insert(words.end(), arguments.begin(), arguments.end());
        player.emplace(words);
        ASSERT_TRUE(eventually([&] { return enter_window(); })) << player->err();
    }

    /// Quick-saves until the saved world is as wanted, and leaves it in `seen`.
    bool until(const std::function<bool(const World&, EntityId)>& holds) {
        return eventually([&] {
            std::filesystem::remove(quick_save);
            if (!xdotool({"key", "F5"}) || !eventually([&] { return std::filesystem::exists(quick_save); })) {
                return false;
            }
            seen.emplace(*Playthrough::restore(game, read_save(quick_save)->snapshot));
            return holds(seen->world(), find_player(seen->world()));
        });
    }

    /// Turns by mouse until the sights are on a point.
    bool aim_at(Vec3 point, float magnification) {
        // A save may be made before any tick has taken the move that came just ahead of it, so each move waits for two.
        std::optional<Tick> moved_by;
        return until([&](const World& world, EntityId me) {
            if (!moved_by || world.tick() == *moved_by) {
                moved_by = world.tick();
                return false;
            }
            moved_by.reset();
            const Eye eye = eye_of(world, me);
            const Vec2 off(wrap_angle(eye.yaw - yaw_of(point - eye.position)),
                           eye.pitch - pitch_of(point - eye.position));
            const glm::ivec2 counts =
                glm::clamp(glm::round(off * magnification / Input::turn_per_mouse_count), -100.0F, 100.0F);
            xdotool({"mousemove_relative", "--", std::to_string(counts.x), std::to_string(counts.y)});
            return counts == glm::ivec2(0);
        });
    }

    std::shared_ptr<const Game> game = or_throw(load_game(standard_features(), shipped_files() / "content"));
    Scratch home;
    std::filesystem::path quick_save = home / "enfilade/enfilade/saves/quick.save";
    std::optional<Process> player;
    std::optional<Playthrough> seen;
};

/// The nearest target beyond 80 m that stands still and is in plain view.
EntityId target_in_view(const World& world, EntityId me) {
    const Vec3 eye = eye_of(world, me).position;
    EntityId nearest = EntityId::none;
    float least = 150;
    for (const auto [entity, target] : world.each<Target>()) {
        const Vec3 centre = world.get<Transform>(entity).apply(target.centre);
        const auto hit = world.physics().first_hit({eye, eye + (centre - eye) * 1.01F, handle_of(me)});
        if (hit && hit->handle == handle_of(entity) && world.find<Shuttle>(entity) == nullptr && hit->distance > 80 &&
            hit->distance < least) {
            nearest = entity;
            least = hit->distance;
        }
    }
    return nearest;
}

TEST_F(RealWindow, WithNoLevelNamedReturnAloneLeadsThroughTheBootScreenToTheHub) {
    start({});
    ASSERT_TRUE(eventually([&] { return xdotool({"key", "Return", "F5"}) && std::filesystem::exists(quick_save); }));
    EXPECT_EQ(read_save(quick_save)->level, "hub");
    EXPECT_TRUE(std::filesystem::exists(home / "enfilade/enfilade/player.profile"));
    player->send(SIGTERM);
    ASSERT_EQ(player->wait(), 0);
    EXPECT_EQ(Process({program(), "replay", home / "play.rec"}).wait(), 0);
}

TEST_F(RealWindow, APlayerWalksScopesFiresHitsLoadsAndQuits) {
    start({"range"});
    ASSERT_TRUE(until([](const World& world, EntityId) { return world.tick() > 0; }));
    const Vec3 origin = seen->world().get<Transform>(find_player(seen->world())).position;
    const std::string first_save = home.read(quick_save);

    xdotool({"keydown", "w"});
    ASSERT_TRUE(
        until([&](const World& world, EntityId me) { return world.get<Transform>(me).position.z < origin.z - 1; }));
    xdotool({"keyup", "w", "key", "4", "mousedown", "3"});
    ASSERT_TRUE(until([](const World& world, EntityId me) {
        const auto& arsenal = world.get<Arsenal>(me);
        return arsenal.aim == 1 && world.content()[arsenal.in_hand()->weapon].get<Sight>().scope;
    }));

    const World& scoped = seen->world();
    const EntityId target = target_in_view(scoped, find_player(scoped));
    ASSERT_NE(target, EntityId::none);
    ASSERT_TRUE(aim_at(scoped.get<Transform>(target).apply(scoped.get<Target>(target).centre),
                       setting_of(scoped.content(), *scoped.get<Arsenal>(find_player(scoped)).in_hand()).zoom));
    xdotool({"click", "1"});
    ASSERT_TRUE(until([&](const World& world, EntityId) { return world.get<Target>(target).fell_at > 0; }));

    home.write(quick_save, first_save);
    // The load must have read the file before the next quick-save replaces it.
    const int watcher = inotify_init1(IN_NONBLOCK);
    inotify_add_watch(watcher, quick_save.c_str(), IN_CLOSE_NOWRITE);
    xdotool({"mouseup", "3", "key", "F9"});
    EXPECT_TRUE(eventually(
        [&, event = std::array<char, 256>()]() mutable { return read(watcher, event.data(), event.size()) > 0; }));
    close(watcher);
    // Only now, since a load forgets a key that went down in its own frame.
    xdotool({"keydown", "c"});
    ASSERT_TRUE(until([](const World& world, EntityId me) { return world.get<Stance>(me).crouch == 1; }));
    EXPECT_EQ(seen->world().get<Target>(target).fell_at, 0);
    EXPECT_LT(glm::distance(seen->world().get<Transform>(find_player(seen->world())).position, origin), 0.1);

    player->send(SIGTERM);
    ASSERT_EQ(player->wait(), 0);
    EXPECT_EQ(player->err(), "");
    EXPECT_EQ(read_recording(home / "play.rec")->takes.size(), 2U);
    Process replay({program(), "replay", home / "play.rec"});
    EXPECT_EQ(replay.wait(), 0) << replay.err();
}

}  // namespace
}  // namespace enfilade::test
