#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "rules/ballistics/columns.hpp"
#include "rules/ballistics/contact.hpp"

namespace enfilade {
namespace {

/// Keeps the order of the other rows. `rows` rise.
void remove_rows(Bullets& bullets, std::span<const std::size_t> rows) {
    if (rows.empty()) {
        return;
    }
    each_column(bullets, [&](auto& column) {
        auto* kept = column.data() + rows.front();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::size_t next = i + 1 < rows.size() ? rows[i + 1] : column.size();
            kept = std::copy(column.data() + rows[i] + 1, column.data() + next, kept);
        }
        column.resize(column.size() - rows.size());
    });
}

/// Lanes past the last row repeat it.
void load_lanes(Pack<pack_width>::Lanes& lanes, const std::vector<float>& column, std::size_t first) {
    if (const std::size_t count = column.size() - first; count >= pack_width) {
        std::memcpy(lanes.data(), &column[first], sizeof(lanes));
    } else {
        std::fill(std::copy_n(&column[first], count, lanes.begin()), lanes.end(), column.back());
    }
}

Pack<pack_width> pack_at(const Bullets& bullets, std::span<const Projectile> ammo, std::size_t first) {
    const std::size_t count = std::min(pack_width, bullets.size() - first);
    Pack<pack_width> pack;
    load_lanes(pack.x, bullets.x, first);
    load_lanes(pack.y, bullets.y, first);
    load_lanes(pack.z, bullets.z, first);
    load_lanes(pack.velocity_x, bullets.velocity_x, first);
    load_lanes(pack.velocity_y, bullets.velocity_y, first);
    load_lanes(pack.velocity_z, bullets.velocity_z, first);
    load_lanes(pack.drift_x, bullets.drift_x, first);
    load_lanes(pack.drift_z, bullets.drift_z, first);
    load_lanes(pack.age, bullets.age, first);
    for (std::size_t lane = 0; lane < pack_width; ++lane) {
        pack.projectile[lane] = &ammo[bullets.ammo[first + std::min(lane, count - 1)].index];
    }
    return pack;
}

void move_row(Bullets& bullets, std::size_t row, Vec3 position, Vec3 velocity) {
    bullets.x[row] = position.x;
    bullets.y[row] = position.y;
    bullets.z[row] = position.z;
    bullets.velocity_x[row] = velocity.x;
    bullets.velocity_y[row] = velocity.y;
    bullets.velocity_z[row] = velocity.z;
}

Flyer flyer_at(const Bullets& bullets, std::span<const Projectile> ammo, std::size_t row) {
    return {&ammo[bullets.ammo[row].index],
            bullets.position(row),
            bullets.velocity(row),
            {bullets.drift_x[row], bullets.drift_z[row]},
            bullets.age[row]};
}

Bullet take_row(const Bullets& bullets, std::span<const Projectile> ammo, std::size_t row) {
    return {flyer_at(bullets, ammo, row), bullets.flown[row],  bullets.clear[row],    bullets.ammo[row],
            bullets.shooter[row],         bullets.random[row], bullets.contacts[row], bullets.ricocheted[row] != 0,
            bullets.traced[row] != 0,     bullets.tag[row]};
}

void put_row(Bullets& bullets, std::size_t row, const Bullet& bullet) {
    move_row(bullets, row, bullet.flyer.position, bullet.flyer.velocity);
    bullets.drift_x[row] = bullet.flyer.drift.x;
    bullets.drift_z[row] = bullet.flyer.drift.y;
    bullets.flown[row] = bullet.flown;
    bullets.clear[row] = bullet.clear;
    bullets.random[row] = bullet.random;
    bullets.contacts[row] = static_cast<std::uint8_t>(bullet.contacts);
    bullets.ricocheted[row] = bullet.ricocheted ? 1 : 0;
}

Approach approach_to(const RayHit& hit, const Flyer& start, Vec3 end) {
    const Vec3 way = end - start.position;
    return {start, end, {hit.point, glm::length(way) > 0 ? glm::normalize(way) : -hit.normal}};
}

/// Flies a step whose cast made a hit, at which `approach` has arrived. Returns whether the bullet is still flying.
bool fly_among_things(Bullet& bullet, Approach approach, RayHit hit, float seconds, const Atmosphere& atmosphere,
                      const Surroundings& surroundings, std::vector<Trace>& traces) {
    const auto go_to = [&](const Flyer& there, float distance) {
        if (bullet.traced) {
            traces.push_back({bullet.ammo, bullet.shooter, bullet.flyer.position, there.position, bullet.flown});
        }
        bullet.flyer = there;
        bullet.flown = std::max(bullet.flown + distance, 0.0F);
        bullet.clear = std::max(bullet.clear + distance, 0.0F);
    };
    while (true) {
        const Vec3 heading = approach.plane.normal;
        Flyer there = approach.there;
        there.position = hit.point;
        if (glm::dot(there.velocity, hit.normal) >= 0) {
            // The arc only grazes what its chord entered.
            there.velocity = heading * std::max(glm::length(there.velocity), least_bullet_speed);
        }
        go_to(there, glm::dot(hit.point - bullet.flyer.position, heading));
        if (!resolve_contact(bullet, hit, surroundings)) {
            return false;
        }
        seconds -= approach.time;
        const Flyer next = flown_for(bullet.flyer, atmosphere, seconds);
        const auto next_hit = surroundings.caster.first_hit({bullet.flyer.position, next.position, bullet.ignored()});
        if (!next_hit) {
            go_to(next, glm::distance(bullet.flyer.position, next.position));
            return true;
        }
        hit = *next_hit;
        approach = approach_to(hit, bullet.flyer, next.position);
        arrive({&approach, 1}, atmosphere, seconds);
    }
}

}  // namespace

void BulletStepper::step(Bullets& bullets, const Ballistics& ballistics, const RayCaster& caster, float seconds) {
    strikes_.clear();
    traces_.clear();
    spent_.clear();
    each_column(bullets, [count = bullets.size()](auto& column) { column.resize(count); });
    for (std::size_t row = 0; row < bullets.size(); ++row) {
        if (bullets.ammo[row].index >= ballistics.ammo.size()) {
            spent_.push_back(row);
        }
    }
    remove_rows(bullets, spent_);
    if (std::isnan(seconds) || seconds <= 0) {
        return;
    }
    seconds = std::min(seconds, 2 * bullet_lifetime);
    const int parts = parts_of_step(seconds);
    const float part = seconds / static_cast<float>(parts);
    Ballistics now = ballistics;
    for (int i = 0; i < parts && bullets.size() > 0; ++i) {
        step_once(bullets, now, caster, part);
        now.conditions.time += part;
    }
}

void BulletStepper::step_once(Bullets& bullets, const Ballistics& ballistics, const RayCaster& caster, float seconds) {
    const Atmosphere atmosphere(ballistics.conditions.weather.air, wind_at(ballistics.conditions, seconds / 2));
    const std::size_t count = bullets.size();
    segments_.resize(count);
    velocities_.resize(count);
    hits_.resize(count);
    for (std::size_t first = 0; first < count; first += pack_width) {
        Pack<pack_width> pack = pack_at(bullets, ballistics.ammo, first);
        const Pack<pack_width> before = pack;
        fly_pack(pack, atmosphere, seconds);
        Pack<pack_width>::Lanes clear;
        load_lanes(clear, bullets.clear, first);
        // Apart from the loop below, so that it becomes vector instructions.
        std::array<Pack<pack_width>::Lanes, 3> from;
        for (std::size_t lane = 0; lane < pack_width; ++lane) {
            const Vec3 start = start_of_cast({before.x[lane], before.y[lane], before.z[lane]},
                                             {pack.x[lane], pack.y[lane], pack.z[lane]}, clear[lane]);
            from[0][lane] = start.x;
            from[1][lane] = start.y;
            from[2][lane] = start.z;
        }
        for (std::size_t row = first; row < std::min(first + pack_width, count); ++row) {
            const std::size_t lane = row - first;
            segments_[row] = {{from[0][lane], from[1][lane], from[2][lane]},
                              {pack.x[lane], pack.y[lane], pack.z[lane]},
                              bullets.ricocheted[row] != 0 ? 0 : bullets.shooter[row]};
            velocities_[row] = {pack.velocity_x[lane], pack.velocity_y[lane], pack.velocity_z[lane]};
        }
    }
    caster.cast(segments_, hits_);

    // The bullets that hit are brought to their first contacts a pack at a time.
    std::array<Approach, pack_width> approaches;
    std::span<Approach> ready;
    const auto next_approach = [&](std::size_t row) {
        if (ready.empty()) {
            std::size_t found = 0;
            for (; row < count && found < pack_width; ++row) {
                if (const std::optional<RayHit>& hit = hits_[row]) {
                    approaches[found++] = approach_to(*hit, flyer_at(bullets, ballistics.ammo, row), segments_[row].to);
                }
            }
            ready = std::span(approaches).first(found);
            arrive(ready, atmosphere, seconds);
        }
        return std::exchange(ready, ready.subspan(1)).front();
    };
    spent_.clear();
    for (std::size_t row = 0; row < count; ++row) {
        const Vec3 end = segments_[row].to;
        bool flies = true;
        if (const std::optional<RayHit>& hit = hits_[row]) {
            Bullet bullet = take_row(bullets, ballistics.ammo, row);
            const int limit = std::min(bullet.contacts + most_contacts_per_step, most_contacts);
            flies = fly_among_things(bullet, next_approach(row), *hit, seconds, atmosphere,
                                     {caster, ballistics.surfaces, limit, strikes_}, traces_);
            put_row(bullets, row, bullet);
        } else {
            const Vec3 from = bullets.position(row);
            if (bullets.traced[row] != 0) {
                traces_.push_back({bullets.ammo[row], bullets.shooter[row], from, end, bullets.flown[row]});
            }
            const float distance = glm::distance(from, end);
            bullets.flown[row] += distance;
            bullets.clear[row] += distance;
            move_row(bullets, row, end, velocities_[row]);
        }
        bullets.age[row] += seconds;
        if (!flies || has_expired(bullets.position(row), bullets.velocity(row), bullets.age[row])) {
            spent_.push_back(row);
        }
    }
    remove_rows(bullets, spent_);
}

}  // namespace enfilade
