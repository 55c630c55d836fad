#include "support/soak.hpp"

#include <gtest/gtest.h>
#include <malloc.h>

#include "campaign/session.hpp"
#include "campaign/shipped.hpp"
#include "enfilade/features/pads/orders.hpp"
#include "enfilade/features/pads/pads.hpp"
#include "enfilade/features/turrets/turrets.hpp"
#include "enfilade/physics/physics.hpp"
#include "features/assignments/assignments.hpp"
#include "features/kill_height/kill_height.hpp"
#include "features/portal/portal.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/allocator_interface.h>
#endif

namespace enfilade::test {
namespace {

std::size_t heap_in_use() {
#ifdef __SANITIZE_ADDRESS__
    return __sanitizer_get_current_allocated_bytes();
#else
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}

/// Fills an action with numbers, definitions and entities that may or may not suit it.
void scramble(const Type& type, void* value, const World& world, Random& random) {
    if (type.form == Form::entity) {
        const auto any_of = [&](auto rows) {
            return rows.size() > 0 ? rows[random.below(rows.size())].id : EntityId{};
        };
        const std::array entities{any_of(world.each<Transform>()), any_of(world.each<Pad>()),
                                  any_of(world.each<Inventory>()), any_of(world.each<Turret>())};
        detail::as<EntityId>(value) = entities.at(random.below(entities.size()));
    } else if (type.form == Form::reference) {
        type.set_integer(value, static_cast<std::int64_t>(random.below(world.content().all(type.name).size())));
    } else if (type.form == Form::integer || type.form == Form::boolean) {
        type.set_integer(value, static_cast<std::int64_t>(random.below(type.form == Form::integer ? 6 : 2)));
    } else if (type.form == Form::list || type.form == Form::optional) {
        type.reset(value, random.below(type.form == Form::list ? 4 : 2));
        for (std::size_t i = 0; i < type.count(value); ++i) {
            scramble(type.element(), type.item(value, i), world, random);
        }
    }
    for (const Field& field : type.fields) {
        scramble(field.type(), field.in(value), world, random);
    }
}

template <class... Actions>
void perhaps_act(Command& command, const World& world, Random& random) {
    const auto perhaps = [&](auto action) {
        if (random.chance(0.004F)) {
            scramble(type_of<decltype(action)>(), &action, world, random);
            command.add(action, world.content());
        }
    };
    (perhaps(Actions{}), ...);
}

/// What must not grow for ever.
struct Bulk {
    std::size_t entities = 0;
    std::size_t snapshot = 0;
    std::size_t heap = 0;
};

/// One level, played by turns by the autopilot and at random, through saves, loads, checkpoints and deaths.
class Soaking {
public:
    Soaking(const std::shared_ptr<const Game>& game, LevelId level, std::uint64_t seed)
        : session_(game, level, seed, 1 + static_cast<int>(seed % 2)), random_{seed}, monkey_{{seed}} {}

    /// Returns the most of each that there was at any save.
    Bulk play(Tick ticks, bool with_loads) {
        Bulk most;
        for (Tick tick = 1; tick <= ticks && !testing::Test::HasFailure(); ++tick) {
            step();
            if (tick % 30 == 0) {
                expect_sound();
            }
            if (random_.chance(0.004F) || tick == ticks / 2 || tick == ticks) {
                EXPECT_EQ(session_.save(file_).error().message, "");
                most = {std::max(most.entities, world().entity_count()),
                        std::max(most.snapshot, session_.playthrough().snapshot().size()),
                        std::max(most.heap, heap_in_use())};
            }
            if (with_loads && (random_.chance(0.002F) || tick == ticks * 3 / 4)) {
                go_back();
            }
        }
        return most;
    }

    [[nodiscard]] const World& world() const { return session_.world(); }

private:
    void step() {
        piloted_ = piloted_ != random_.chance(piloted_ ? 0.002F : 0.004F);
        Command command = piloted_ ? session_.autopilot_command() : monkey_.next();
        if (!piloted_) {
            perhaps_act<UseItem, EquipItem, SplitStack, MergeStacks, TransferItem, DropItem, ArmPortal, SetDifficulty,
                        BuildOnPad, SellFromPad, SetBelt, SetPriorities>(command, world(), random_);
        }
        if (!floors_.contains(world().level().name())) {
            floors_[world().level().name()] = lowest_allowed();
        }
        session_.step(command);
    }

    /// Something is caught within a tick of passing the kill height.
    [[nodiscard]] float lowest_allowed() const {
        float lowest = 0;
        for (const auto [entity, place] : world().each<Transform>()) {
            lowest = std::min(lowest, world().physics().extent_of(entity).value_or(Extent{place.position}).min.y);
        }
        return world().level().get<KillHeight>().height.value_or(lowest - 50) - 10;
    }

    void expect_sound() {
        // Which finds any number that is not finite, or is out of its range.
        EXPECT_EQ(session_.playthrough().check().error().message, "") << "at tick " << world().tick();
        const auto floor = floors_.find(world().level().name());
        for (const auto [entity, place] : world().each<Transform>()) {
            if (floor != floors_.end() && place.position.y < floor->second) {
                ADD_FAILURE() << "entity " << handle_of(entity) << " " << world().name_of(entity)
                              << " is still falling at tick " << world().tick();
            }
        }
    }

    void go_back() {
        if (world().outcome() == Outcome::running && exists(file_)) {
            EXPECT_EQ(session_.load(file_).error().message, "");
        } else if (session_.has_checkpoint() && random_.chance(0.7F)) {
            EXPECT_EQ(session_.return_to_checkpoint().error().message, "");
        } else {
            session_.restart();
        }
    }

    Scratch folder_;
    std::filesystem::path file_ = folder_ / "soak.save";
    Session session_;
    Random random_;
    Monkey monkey_;
    bool piloted_ = false;
    std::map<std::string, float> floors_;
};

void for_each_shipped_level(const std::shared_ptr<const Game>& game, const std::function<void(LevelId)>& soak) {
    ASSERT_FALSE(game->content->all("level").empty());
    for (std::uint32_t level = 0; level < game->content->all("level").size(); ++level) {
        SCOPED_TRACE((*game->content)[LevelId{level}].name());
        soak({level});
    }
}

/// `--gtest_random_seed=N` gives other plays.
TEST(Soak, EveryLevelBearsRandomCommandsSavesAndLoads) {
    const auto game = shipped_game();
    for_each_shipped_level(game, [&](LevelId level) {
        for (int seed = 1; seed <= rounds(1, 4); ++seed) {
            SCOPED_TRACE(seed);
            Soaking soaking(game, level, (1000 * GTEST_FLAG_GET(random_seed)) + (10 * level.index) + seed);
            soaking.play(affordable(rounds(600, 18'000), soaking.world()), true);
        }
    });
}

/// A load would drop whatever had piled up in a cache, so there is none. The player cannot die, so play never ends.
TEST(Soak, NothingKeepsGrowingInUnbrokenPlay) {
    if (rounds(0, 1) == 0) {
        GTEST_SKIP() << "levels take minutes to fill up; ./run soak plays them";
    }
    const std::vector<std::string> hardy{"prefab.player.stats.health={ max = 1e6, regen = 1e6, regen_delay = 0 }"};
    const auto game = or_throw(load_game(standard_features(), shipped_files() / "content", hardy));
    for_each_shipped_level(game, [&](LevelId level) {
        const std::size_t heap_before = heap_in_use();
        Soaking soaking(game, level, 2);
        const Tick half = std::max<Tick>(affordable(to_ticks(600), soaking.world()), to_ticks(60));
        const Bulk first = soaking.play(half, false);
        const Bulk second = soaking.play(half, false);
        std::cout << (*game->content)[level].name() << ": entities " << first.entities << ", then " << second.entities
                  << "; snapshot " << first.snapshot << ", then " << second.snapshot << "; heap "
                  << first.heap - heap_before << ", then " << second.heap - heap_before << "\n";
        EXPECT_LT(second.entities, (first.entities * 5 / 4) + 50);
        EXPECT_LT(second.snapshot, (first.snapshot * 5 / 4) + 50'000);
        EXPECT_LT(second.heap, first.heap + 4'000'000);
    });
}

}  // namespace
}  // namespace enfilade::test
