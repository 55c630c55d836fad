#pragma once

#include <algorithm>
#include <fstream>

#include <nlohmann/json.hpp>

#include "support/reference.hpp"

namespace enfilade::test {

/// Another calculator's range card: its `input`, and its `rows` under the keys that the command `range` prints.
struct Trajectory {
    std::string name;
    nlohmann::json input;
    nlohmann::json rows;

    /// Position must be within 3 mm and a share of the range. Some sources are known to be coarser than the rest.
    void expect_matched_by(const nlohmann::json& flown) const {
        SCOPED_TRACE(name);
        const bool coarse = name == "pub_g1_2000yd" || name.starts_with("pub_g1_uphill10") || name == "pub_gi_calm" ||
                            name == "pub_ra4_calm";
        ASSERT_EQ(flown.size(), rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const auto expect_near = [&](const char* key, double tolerance) {
                EXPECT_NEAR(flown[i].at(key).get<double>(), rows[i].at(key).get<double>(), tolerance)
                    << key << " at " << rows[i].at("range_m");
            };
            const double position = 0.003 + rows[i].at("range_m").get<double>() * (coarse ? 0.15e-3 : 0.02e-3);
            const double speed = rows[i].at("velocity_mps");
            const double share = coarse ? 0.004 : 0.001;
            const double energy = input.at("mass_kg").get<double>() * speed * speed / 2;
            expect_near("range_m", 0.001);
            expect_near("drop_m", position);
            expect_near("windage_m", position);
            expect_near("velocity_mps", speed * share);
            expect_near("time_s", coarse ? 0.01 : 0.001);
            EXPECT_NEAR(flown[i].at("energy_j").get<double>(), energy, energy * 2 * share);
        }
    }
};

inline std::vector<Trajectory> reference_trajectories() {
    std::vector<Trajectory> all;
    for (const auto& file : std::filesystem::directory_iterator(reference("ballistics/trajectories"))) {
        const nlohmann::json json = nlohmann::json::parse(std::ifstream(file.path()));
        all.push_back({file.path().stem().string(), json.at("input"), json.at("rows")});
    }
    std::ranges::sort(all, {}, &Trajectory::name);
    EXPECT_FALSE(all.empty());
    return all;
}

}  // namespace enfilade::test
