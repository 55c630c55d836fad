#include "features/walkers/moving.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/weapons/intent.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/walkers/detours.hpp"
#include "features/walkers/routes.hpp"
#include "features/walkers/ways.hpp"

namespace enfilade {
namespace {

constexpr std::size_t walkers_per_range = 256;
/// Each walker looks along its whole leg once in this many ticks.
constexpr std::uint64_t review_period = 12;
/// How hard it slows for its goal, and how quickly it recovers from a shove, in m/s².
constexpr float slowing = 6;
constexpr float recovery = 14;

/// What is known of one walker within a tick.
struct Mover {
    Transform* transform = nullptr;
    /// Unset if it is dead or off the mesh.
    std::optional<Foothold> foothold;
    float pace = 0;
    bool alive = false;
    bool aims = false;
    std::size_t member = 0;
};

/// Working memory.
struct Workings {
    std::vector<Mover> movers;
    /// When each asked, and its row.
    std::vector<std::pair<Tick, std::size_t>> queue;
    std::vector<CrowdMember> members;
    Crowd crowd;
    Clutter clutter;
};

bool is_aiming(const World& world, EntityId entity) {
    const auto* intent = world.find<Intent>(entity);
    return intent != nullptr && intent->turn_rate > 0 && world.find<Arsenal>(entity) != nullptr &&
           (intent->point || world.exists(intent->target) ||
            (!intent->object.empty() && world.placed(intent->object) != EntityId::none));
}

CrowdMember bystander(const World& world, EntityId entity) {
    CrowdMember member{.position = world.get<Transform>(entity).position, .fixed = true};
    const auto* collider = world.find<Collider>(entity);
    if (const auto* player = world.find<Player>(entity)) {
        member.radius = player->radius;
    } else if (const auto* capsule =
                   collider != nullptr && collider->shape ? std::get_if<Capsule>(&*collider->shape) : nullptr) {
        member.radius = capsule->radius * std::abs(world.get<Transform>(entity).scale.x);
    }
    return member;
}

CrowdMember member_of(const Walker& walker, const Mover& mover) {
    const Route& route = walker.route;
    CrowdMember member{.position = mover.foothold ? mover.foothold->point : mover.transform->position,
                       .radius = walker.radius,
                       .velocity = on_plan(walker.velocity),
                       .footwork = walker.footwork,
                       .fixed = !mover.foothold || mover.pace == 0};
    if (member.fixed || route.walking != Walking::moving || route.corners.empty() || route.detour.barred) {
        return member;
    }
    const Vec3 corner = route.detour.corners.empty() ? route.corners[route.next] : route.detour.corners.back();
    const Vec2 way = on_plan(corner - member.position);
    const float distance = glm::length(way);
    const float remaining = remaining_of(route, member.position);
    member.remaining = std::max(remaining - route.within, 0.0F);
    if (distance > 1e-4F) {
        float speed =
            std::min((route.run ? walker.run_speed : walker.speed) * mover.pace, std::sqrt(2 * slowing * remaining));
        if (!mover.aims && walker.turn_rate > 0) {
            // It comes round before it sets off in earnest.
            speed *= std::clamp(1 + glm::dot(on_plan(forward(mover.transform->rotation)), way / distance), 0.25F, 1.0F);
        }
        member.wanted = way * (speed / distance);
    }
    return member;
}

void turn_toward(Transform& transform, Vec2 way, float most) {
    const Vec2 ahead = on_plan(forward(transform.rotation));
    const float off = std::atan2((ahead.y * way.x) - (ahead.x * way.y), glm::dot(ahead, way));
    // It eases into the last of a turn, which also hides the jitter of a crowd.
    if (const float turn = std::clamp(off / 4, -most, most); std::abs(turn) > 1e-4F) {
        transform.rotation = glm::normalize(glm::angleAxis(turn, Vec3(0, 1, 0)) * transform.rotation);
    }
}

/// One tick of all walkers. Each parallel stage writes only to its own walkers.
class March {
public:
    March(World& world, Ways* ways)
        : world_(world), ways_(ways), walkers_(world.each<Walker>()), work_(world.cache<Workings>()) {}

    void run(bool gates_changed) {
        gates_changed_ = gates_changed;
        work_.movers.assign(walkers_.size(), {});
        // `pace_of` needs these two, which are made on first use: that must not be on several threads at once.
        std::ignore = damage_rules(world_);
        std::ignore = stat_with(world_, StatRole::speed);
        if (ways_ != nullptr) {
            work_.clutter.gather(world_, *ways_);
        }
        each_walker<&March::take_stock>();
        serve_queue();
        each_walker<&March::mind_clutter>();
        gather_crowd();
        each_walker<&March::step>();
    }

private:
    template <void (March::*Stage)(std::size_t)>
    void each_walker() {
        if (ways_ != nullptr) {
            ways_->hire_scouts((walkers_.size() / walkers_per_range) + 1);
        }
        world_.in_parallel(walkers_.size(), walkers_per_range, [this](std::size_t first, std::size_t last) {
            for (std::size_t row = first; row < last; ++row) {
                (this->*Stage)(row);
            }
        });
    }

    Scout& scout_of(std::size_t row) {
        ensure(ways_ != nullptr, "a walker has a foothold in a level with no navigation");
        return ways_->scout(walkers_[row].value.radius, row / walkers_per_range);
    }

    void take_stock(std::size_t row) {
        auto [entity, walker] = walkers_[row];
        Route& route = walker.route;
        Mover& mover = work_.movers[row];
        mover.transform = &world_.get<Transform>(entity);
        mover.pace = pace_of(world_, entity);
        mover.alive = mover.pace > 0 || !is_dead(world_, entity);
        if (!mover.alive) {
            end_route(route, Walking::idle);
            return;
        }
        if (ways_ != nullptr) {
            const Vec3 feet = mover.transform->position - Vec3(0, walker.hover, 0);
            mover.foothold = find_foothold(scout_of(row), feet, route.walking == Walking::moving);
        }
        if (route.walking != Walking::moving && route.walking != Walking::blocked) {
            return;
        }
        if (!mover.foothold) {
            end_route(route, Walking::blocked);
            route.planned = route.goal;
            return;
        }
        if (gates_changed_) {
            ask_for_path(route, world_.tick());
        }
        if (route.walking == Walking::moving) {
            mover.aims = is_aiming(world_, entity);
            review_route(walker, *mover.foothold, scout_of(row), world_.tick(), is_thorough(entity));
        }
    }

    [[nodiscard]] bool is_thorough(EntityId entity) const {
        return (static_cast<std::uint64_t>(entity) + static_cast<std::uint64_t>(world_.tick())) % review_period == 0;
    }

    [[nodiscard]] Neighbourhood surroundings_of(std::size_t row, float range) const {
        const float radius = walkers_[row].value.radius;
        const Navigation& navigation = ways_->navigation();
        return work_.clutter.around(work_.movers[row].foothold->point,
                                    navigation.sizes[navigation.size_for(radius)].height, radius + range);
    }

    void mind_clutter(std::size_t row) {
        auto [entity, walker] = walkers_[row];
        const std::optional<Foothold>& foothold = work_.movers[row].foothold;
        if (foothold && walker.route.walking == Walking::moving && !walker.route.corners.empty()) {
            review_detour(walker, *foothold, surroundings_of(row, detour_range), scout_of(row), world_.tick(),
                          is_thorough(entity));
        }
    }

    void serve_queue() {
        auto& queue = work_.queue;
        queue.clear();
        for (std::size_t row = 0; row < walkers_.size(); ++row) {
            if (const std::optional<Tick>& asked = walkers_[row].value.route.asked;
                asked && work_.movers[row].foothold) {
                queue.emplace_back(*asked, row);
            }
        }
        if (queue.empty()) {
            return;
        }
        const std::size_t served = std::min<std::size_t>(queue.size(), ways_->navigation().paths_per_tick);
        std::ranges::partial_sort(queue, queue.begin() + static_cast<std::ptrdiff_t>(served));
        constexpr std::size_t teams = 4;
        ways_->hire_scouts(teams);
        searches_per_team_ = (served + teams - 1) / teams;
        world_.in_parallel(served, searches_per_team_, [this](std::size_t first, std::size_t last) {
            for (std::size_t i = first; i < last; ++i) {
                const std::size_t row = work_.queue[i].second;
                Walker& walker = walkers_[row].value;
                plan_route(walker.route, *work_.movers[row].foothold,
                           ways_->scout(walker.radius, first / searches_per_team_));
            }
        });
    }

    void join_crowd(std::size_t row) {
        if (const Mover& mover = work_.movers[row]; mover.alive) {
            work_.members[mover.member] = member_of(walkers_[row].value, mover);
        }
    }

    void gather_crowd() {
        std::size_t members = 0;
        for (std::size_t row = 0; row < walkers_.size(); ++row) {
            if (Mover& mover = work_.movers[row]; mover.alive) {
                mover.member = members++;
            }
        }
        work_.members.resize(members);
        each_walker<&March::join_crowd>();
        for (const auto [entity, body] : world_.each<Body>()) {
            if (body.motion == Motion::walking && world_.find<Walker>(entity) == nullptr && !is_dead(world_, entity)) {
                work_.members.push_back(bystander(world_, entity));
            }
        }
        work_.crowd.gather(work_.members);
    }

    void step(std::size_t row) {
        auto [entity, walker] = walkers_[row];
        const Mover& mover = work_.movers[row];
        walker.velocity = Vec3(0);
        if (mover.foothold) {
            const CrowdStep stride = work_.crowd.stride(mover.member, tick_seconds);
            walker.footwork = stride.footwork;
            const Vec2 step = stride.step + (walker.reeling * tick_seconds);
            const Vec3 feet = step == Vec2(0) ? mover.foothold->point
                                              : step_among(walker, *mover.foothold, step,
                                                           surroundings_of(row, glm::length(step)), scout_of(row));
            walker.velocity = glm::clamp((feet - mover.foothold->point) / tick_seconds, -1e3F, 1e3F);
            mover.transform->position = feet + Vec3(0, walker.hover, 0);
            if (const Vec2 wanted = work_.members[mover.member].wanted; wanted != Vec2(0) && !mover.aims) {
                turn_toward(*mover.transform, walker.footwork.drive + (wanted / 2.0F), walker.turn_rate * tick_seconds);
            }
            if (walker.route.walking == Walking::moving && is_there(walker.route, feet)) {
                end_route(walker.route, Walking::arrived);
            }
        }
        if (const float speed = glm::length(walker.reeling); speed > 0) {
            walker.reeling *= approach(speed, 0, recovery * tick_seconds) / speed;
        }
        if (auto* body = world_.find<Body>(entity)) {
            body->velocity = walker.velocity;
        }
    }

    World& world_;
    Ways* ways_;
    Rows<Walker> walkers_;
    Workings& work_;
    bool gates_changed_ = false;
    std::size_t searches_per_team_ = 1;
};

}  // namespace

void move_walkers(World& world) {
    Ways* ways = Ways::of(world);
    const bool gates_changed = ways != nullptr && ways->follow_gates(world);
    if (world.each<Walker>().size() > 0) {
        March(world, ways).run(gates_changed);
    }
}

}  // namespace enfilade
