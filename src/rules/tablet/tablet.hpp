#pragma once

#include <span>

#include "enfilade/rules/tablet/summons.hpp"

namespace enfilade {

/// Where the player is in a campaign.
enum class Whereabouts { boot, hub, operation, results };

enum class TabletPage { terminal, menu, assignments, status, turrets, inventory, results, saves, settings };

/// Whether the tablet is up, what it shows, and whether the world waits for it. At boot and at results it stays up.
class Tablet {
public:
    explicit Tablet(Whereabouts whereabouts) : whereabouts_(whereabouts) { arrive(whereabouts); }

    /// Turns to that place's first page. In the hub it stays as it is, and in an operation it begins stowed.
    void arrive(Whereabouts whereabouts);
    /// Call it once for each frame, paused or not. The gesture raises it, and any press stows it.
    void advance(const Summoning& summoning, const KeyFrame& key, float glide_time);

    /// Whether an operation has the page `turrets`.
    void offer_turrets(bool offered);

    /// At one of `pages`, with no gesture.
    void raise(TabletPage page);
    /// It raises the tablet too.
    void pause();
    /// The world runs on, and the tablet stays up.
    void resume() { paused_ = false; }
    /// It resumes too.
    void stow();
    /// Only to one of `pages`.
    void turn_to(TabletPage page);
    /// Through `pages`, and round.
    void turn_by(int step);

    [[nodiscard]] Whereabouts whereabouts() const { return whereabouts_; }
    [[nodiscard]] std::span<const TabletPage> pages() const;
    [[nodiscard]] TabletPage page() const { return page_; }
    [[nodiscard]] bool can_be_stowed() const;
    /// Or on its way up. It has the cursor.
    [[nodiscard]] bool is_up() const { return up_; }
    [[nodiscard]] bool holds_the_world() const { return paused_ || !can_be_stowed(); }
    /// From 0, stowed, to 1, at an even rate.
    [[nodiscard]] float raised() const { return raised_; }

private:
    Whereabouts whereabouts_;
    TabletPage page_ = TabletPage::terminal;
    Summons summons_;
    bool up_ = false;
    bool paused_ = false;
    bool has_turrets_ = false;
    float raised_ = 0;
};

}  // namespace enfilade
