#pragma once

#include "enfilade/world/feature.hpp"

namespace enfilade {

/// What a level will start with, worked out without making it.
class Census {
public:
    /// Begins with the level's halls.
    explicit Census(Preparation& level);

    /// Counts copies of an object or prefab, with what each brings. `scale` multiplies its own.
    void add(const Definition& source, double copies, float scale = 1);
    /// Refuses the level if it has too much.
    void report() const;

private:
    void add_alone(const Definition& source, double copies);
    void add_strewn(const std::map<PrefabId, float>& weights, double count);
    void add_halls();

    Preparation& level_;
    const Content& content_;
    double objects_ = 0;
    double triangles_ = 0;
};

}  // namespace enfilade
