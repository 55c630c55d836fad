#pragma once

#include "enfilade/rules/limbs/hit_shape.hpp"
#include "enfilade/rules/stats/stats.hpp"

namespace enfilade {

/// How the fight goes on without a limb.
struct Loss {
    /// Multiplies the body's speed.
    float pace = 1;
    bool crawl = false;
    /// It drops what it holds, and can hold nothing more.
    bool disarm = false;
    /// It can no longer attack with these.
    std::vector<Ref<"weapon">> weapons;
    /// Comes off the root's health at once. The types start their status effects.
    float damage = 0;
    std::vector<Ref<"damage_type">> types;

    static void describe(Fields<Loss>& fields);
};

/// For the host to set off when a limb is hurt, and when it is lost.
struct LimbEffects {
    Ref<"effect"> hurt;
    Ref<"effect"> lost;

    static void describe(Fields<LimbEffects>& fields);
};

/// A part of a body that is hurt, and perhaps lost, on its own.
struct Limb {
    /// It is lost when this one is.
    std::string parent;
    /// Without health it cannot be destroyed by itself. Its armour adds to the root's.
    StatMap stats;
    float multiplier = 1;
    bool vital = false;
    /// Of the model. Empty for the one part that has the limb's name.
    std::vector<std::string> parts;
    std::vector<HitShape> shapes;
    std::map<std::string, ArmourPiece> armour;
    /// Each is the plan's, if it is empty.
    SurfaceId surface;
    LimbEffects effects;
    Loss loss;

    static void describe(Fields<Limb>& fields);
};

/// A kind of body.
struct BodyPlan {
    std::map<std::string, Limb> limbs;
    /// These belong to no limb: a hit on one hurts the root alone. Without a bone, one stays with the body's origin.
    std::vector<HitShape> shapes;
    SurfaceId surface;
    LimbEffects effects;
    /// Whether its flying parts are hidden from a player who has turned gore off.
    bool gore = true;

    static void describe(Fields<BodyPlan>& fields);
};

/// A person 1.8 m tall who stands on the origin with arms down, facing -Z. Limbs, and the bones that move them, are
/// `hips`, `belly`, `chest`, `neck`, `head`, and `left_` and `right_` `upper_arm`, `forearm`, `thigh` and `shin`; each
/// shin also has a shape on the bone `foot` of its side. It is meant for a root health of 100.
[[nodiscard]] BodyPlan humanoid(StatId health, SurfaceId flesh);

/// A `BodyPlan` made ready for use, with its limbs and bones numbered. Make one for each kind of body, once.
class Anatomy {
public:
    /// One limb. `parent` is its parent's number.
    struct Member {
        std::string name;
        /// With its parts, surface and effects filled in.
        Limb limb;
        std::uint32_t parent = no_index;
    };

    /// One hit shape. A `RayHit`'s part is its number plus one.
    struct Piece {
        HitForm form;
        SurfaceId surface;
        /// `no_index` for the root, and for the body's origin.
        std::uint32_t limb = no_index;
        std::uint32_t bone = no_index;
        /// Set for armour.
        std::optional<float> thickness;
        float blocks = 0;
    };

    /// Fails with the first fault of the plan.
    static Result<Anatomy> from(const BodyPlan& plan);

    /// In name order.
    [[nodiscard]] std::span<const Member> limbs() const { return limbs_; }
    /// Every hit shape, armour included.
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }
    /// Those that pieces use.
    [[nodiscard]] std::span<const std::string> bones() const { return bones_; }

    /// Or `no_index`.
    [[nodiscard]] std::uint32_t find_limb(std::string_view name) const;
    /// Null if the part is not one of its pieces.
    [[nodiscard]] const Piece* piece_at(std::uint32_t part) const {
        return part >= 1 && part <= pieces_.size() ? &pieces_[part - 1] : nullptr;
    }

private:
    Anatomy() = default;
    void add_piece(const HitShape& shape, std::uint32_t limb, SurfaceId usual, std::optional<float> thickness);

    std::vector<Member> limbs_;
    std::vector<Piece> pieces_;
    std::vector<std::string> bones_;
};

}  // namespace enfilade
