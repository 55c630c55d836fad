#pragma once

#include "shell/tablet/hold.hpp"
#include "shell/tablet/screen.hpp"
#include "shell/tablet/thumbnails.hpp"
#include "shell/ui/touches.hpp"

namespace enfilade {

/// The tablet in the window: it has the cursor and the menu keys while it is up, and is seen and heard.
class TabletProp {
public:
    TabletProp(Campaign& campaign, Theatre& theatre);

    Tablet tablet;
    ui::Desk desk;

    /// Returns whether the event is spent, and must work no control.
    bool handle(const SDL_Event& event);
    /// Call it once for each frame, after its events.
    void advance(float seconds);
    /// Call it when the campaign has moved on, or its world is another.
    void arrive();
    /// Call it when the campaign has taken up other content.
    void follow_content();
    /// Call it after each tick. Using a pad or a turret raises the tablet.
    void observe(const World& world);
    /// Shows good news in passing, and holds bad news until it is read.
    void tell(const std::string& text, bool bad);

    /// Nothing while it is out of sight.
    [[nodiscard]] std::optional<HeldDevice> held() const;
    [[nodiscard]] std::optional<Display> display() const;
    /// Whether this frame's touches may have changed how the world looks.
    [[nodiscard]] bool was_touched() const { return touched_; }
    /// A place on the screen, in the units of its layout, as a place in the window.
    [[nodiscard]] Vec2 in_window(Vec2 place) const;

private:
    template <class Dialog>
    [[nodiscard]] const Dialog* dialog() const {
        return desk.dialogs.empty() ? nullptr : std::get_if<Dialog>(&desk.dialogs.front());
    }
    [[nodiscard]] TabletHold hold() const;
    void follow_raising();

    Theatre& theatre_;
    Thumbnails thumbnails_;
    ui::Screen screen_{desk};
    ui::Touches touches_;
    std::vector<ui::Touch> waiting_;
    std::optional<bool> was_up_;
    bool touched_ = false;
};

}  // namespace enfilade
