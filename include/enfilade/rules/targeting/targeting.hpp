#pragma once

#include <span>

#include "enfilade/core/describe.hpp"
#include "enfilade/core/transform.hpp"

/// Choosing what to shoot at, and where on it. The host says what is about and what can be seen; to these rules its
/// targets and tags are opaque ids.
namespace enfilade {

using PrioritiesId = Ref<"priorities">;
/// Tags that the host keeps.
using TagList = std::span<const Ref<"tag">>;

/// A priority list. With no tags it is nearest first.
struct Priorities {
    std::string title;
    std::string note;
    int order = 0;
    /// From the most wanted. One of these counts for more than any of `last`.
    std::vector<Ref<"tag">> first;
    /// Behind even those with no listed tag, and down to the least wanted.
    std::vector<Ref<"tag">> last;

    static void describe(Fields<Priorities>& fields);
};

/// Lower comes sooner. It is 0 with no listed tag.
[[nodiscard]] int precedence_of(const Priorities& priorities, TagList tags);

/// A place to aim at.
struct Subtarget {
    /// In the target's own space, from its origin or else from the limb.
    Vec3 offset{0};
    /// It moves with this limb, and is lost with it.
    std::string limb;
    std::vector<Ref<"tag">> tags;

    static void describe(Fields<Subtarget>& fields);
};

/// Beside these, every target has a subtarget with an empty name at its origin, which has the target's own tags.
struct Targetable {
    /// Where that one is, in the target's own space. Unset: where the host takes its middle to be.
    std::optional<Vec3> origin;
    std::map<std::string, Subtarget> subtargets;

    static void describe(Fields<Targetable>& fields);
};

/// A target that a scan found, with the best of its subtargets that was in sight.
struct Sighting {
    EntityId target = EntityId::none;
    /// Empty for its origin.
    std::string subtarget;
    /// Of the target, by its own tags and its subtargets', of which the wanted count only in sight; and of the
    /// subtarget.
    int precedence = 0;
    int subtarget_precedence = 0;
    /// To the target, at the time of the scan.
    float distance = 0;

    static void describe(Fields<Sighting>& fields);
};

/// A target's place in a scanner's order.
struct ScanRank {
    int by_tags = 0;
    float distance = 0;
    EntityId target = EntityId::none;

    friend auto operator<=>(const ScanRank&, const ScanRank&) = default;
    static void describe(Fields<ScanRank>& fields);
};

/// One searcher's settings, and what its last scan found.
struct Scanner {
    float range = 30;
    float period = 0.25F;
    /// Empty for nearest first.
    PrioritiesId priorities;
    /// Where it looks from, in its own space.
    Vec3 eye{0, 1.2F, 0};
    float least_range = 0;
    /// The least and the most bearing at which it finds anything, in its own space: yaw to the left of -Z, pitch up.
    Vec2 yaw{-180 * degree, 180 * degree};
    Vec2 pitch{-90 * degree, 90 * degree};
    /// A target of equal precedence outranks the one that it has if within this share of the distance to that one.
    float distraction = 0.5F;
    int most_found = 4;
    /// How many targets a scan may try to see, beside those that it saw last time.
    int most_looks = 24;

    /// In order: by precedence, then by distance.
    std::vector<Sighting> found;
    /// The one to shoot at. It is kept until it is lost or outranked, even when it is too far down to be in `found`.
    std::optional<Sighting> target;
    /// With too many hidden targets for one scan: the last that was tried.
    std::optional<ScanRank> tried;

    static void describe(Fields<Scanner>& fields);
};

/// Whether a scanner should leave `held` for `other`, which may be another subtarget of the same target.
[[nodiscard]] bool outranks(const Scanner& scanner, const Sighting& other, const Sighting& held);

/// What a host shows to a scanner. What it hands over must hold until the scan ends.
class Vicinity {
public:
    /// Something that might be shot at.
    struct Candidate {
        EntityId target = EntityId::none;
        Vec3 position{0};
        /// Its own, and those of the subtargets that it still has.
        TagList tags;
        /// None of its subtargets is farther than this from `position`.
        float radius = 0;
    };
    /// Where a subtarget is now.
    struct Spot {
        std::string_view subtarget;
        Vec3 position{0};
        TagList tags;
    };

    virtual ~Vicinity() = default;

    /// Adds, once each and in any order, at least the living enemies that reach within `range` of a point.
    virtual void add_candidates(Vec3 centre, float range, std::vector<Candidate>& candidates) const = 0;
    /// Adds the subtargets that a candidate still has, its origin included.
    virtual void add_spots(EntityId target, std::vector<Spot>& spots) const = 0;
    /// Whether nothing blocks the line. It is the costly call, which `most_looks` rations.
    [[nodiscard]] virtual bool is_in_sight(Vec3 eye, EntityId target, const Spot& spot) const = 0;
};

/// Working memory, which any number of scanners may use in turn. Once it has grown, a scan allocates nothing but for
/// names too long for a short string.
struct ScanMemory {
    std::vector<Vicinity::Candidate> candidates;
    std::vector<Vicinity::Spot> spots;
    std::vector<ScanRank> queue;
    std::vector<EntityId> known;
};

/// One look round by a scanner that stands at `place`: it sets `found` and `target`. Call it once in each `period`, and
/// at once when the target is lost.
void scan(Scanner& scanner, const Priorities& priorities, const Transform& place, const Vicinity& vicinity,
          ScanMemory& memory);

}  // namespace enfilade
