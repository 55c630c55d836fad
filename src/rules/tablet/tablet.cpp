#include "rules/tablet/tablet.hpp"

#include <algorithm>
#include <array>

namespace enfilade {

std::span<const TabletPage> Tablet::pages() const {
    using enum TabletPage;
    static constexpr std::array at_boot{terminal};
    static constexpr std::array in_the_hub{menu, assignments, saves, settings};
    static constexpr std::array in_an_operation{status, inventory, saves, settings};
    static constexpr std::array with_turrets{status, turrets, inventory, saves, settings};
    static constexpr std::array at_results{results, saves, settings};
    if (has_turrets_ && whereabouts_ == Whereabouts::operation) {
        return with_turrets;
    }
    return std::array<std::span<const TabletPage>, 4>{at_boot, in_the_hub, in_an_operation,
                                                      at_results}[static_cast<std::size_t>(whereabouts_)];
}

bool Tablet::can_be_stowed() const {
    return whereabouts_ == Whereabouts::hub || whereabouts_ == Whereabouts::operation;
}

void Tablet::arrive(Whereabouts whereabouts) {
    whereabouts_ = whereabouts;
    page_ = pages().front();
    summons_ = {};
    paused_ = false;
    up_ = !can_be_stowed() || (up_ && whereabouts == Whereabouts::hub);
    if (whereabouts == Whereabouts::operation) {
        raised_ = 0;
    }
}

void Tablet::advance(const Summoning& summoning, const KeyFrame& key, float glide_time) {
    const Gesture gesture = whereabouts_ == Whereabouts::hub ? summoning.in_the_hub : summoning.in_an_operation;
    if (!up_) {
        up_ = summons_.advance(summoning, gesture, key);
    } else if (key.presses > 0) {
        stow();
    }
    const float step = glide_time > 0 ? key.seconds / glide_time : 1;
    raised_ = std::clamp(raised_ + (up_ ? step : -step), 0.0F, 1.0F);
}

void Tablet::offer_turrets(bool offered) {
    has_turrets_ = offered;
    page_ = !offered && page_ == TabletPage::turrets ? pages().front() : page_;
}

void Tablet::raise(TabletPage page) {
    turn_to(page);
    up_ = true;
}

void Tablet::pause() {
    paused_ = true;
    up_ = true;
}

void Tablet::stow() {
    summons_ = {};
    paused_ = false;
    up_ = !can_be_stowed();
}

void Tablet::turn_to(TabletPage page) {
    if (std::ranges::find(pages(), page) != pages().end()) {
        page_ = page;
    }
}

void Tablet::turn_by(int step) {
    const std::span<const TabletPage> all = pages();
    const auto count = std::ssize(all);
    page_ = all[(std::ranges::find(all, page_) - all.begin() + (step % count) + count) % count];
}

}  // namespace enfilade
