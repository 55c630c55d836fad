#include "features/portal/portal.hpp"

namespace enfilade {

void PortalPart::describe(Fields<PortalPart>& fields) {
    fields.call("portal_part", "How one part of a portal's model moves, within its own frame.");
    fields.add("shut", &PortalPart::shut, "Its pose while the portal is shut. A scale of 0.001 hides it.");
    fields.add("armed", &PortalPart::armed, "Its pose while the portal is armed.");
    fields.add("spin", &PortalPart::spin, "How fast it turns about its Z while the portal is armed.")
        .unit(Quantity::angular_speed)
        .range(-3600, 3600);
    fields.check([](const PortalPart& part, Faults& faults) {
        if (glm::any(glm::lessThan(glm::min(part.shut.scale, part.armed.scale), Vec3(0.001F)))) {
            faults.push_back({"", "each scale must be at least 0.001"});
        }
    });
}

void PortalLook::describe(Fields<PortalLook>& fields) {
    fields.call("portal_look", "How a portal shows its state.");
    fields.add("open_time", &PortalLook::open_time, "How long it takes to look armed, or shut.")
        .unit(Quantity::time)
        .range(0.01, 60);
    fields.add("parts", &PortalLook::parts, "Parts of its model that move, by name.");
    fields.add("lamps", &PortalLook::lamps,
               "Parts that come as it is armed, and go, the last first, as the time runs out.");
    fields.add("intensity", &PortalLook::intensity, "Of its light while it is armed. Shut, it gives none.")
        .range(0, 100);
    fields.add("shut_text", &PortalLook::shut_text,
               "On its label, which otherwise has the destination and the countdown.");
    fields.add("shut_color", &PortalLook::shut_color, "Of that text.");
    fields.add("hum", &PortalLook::hum, "A loop that it plays while it is armed.");
    fields.add("arm_cue", &PortalLook::arm_cue, "As it is armed.");
    fields.add("shut_cue", &PortalLook::shut_cue, "As it shuts unused.");
    fields.add("deploy_cue", &PortalLook::deploy_cue, "As the player goes through.");
    fields.add("warning_cue", &PortalLook::warning_cue, "At each of the last five seconds.");
}

void Portal::describe(Fields<Portal>& fields) {
    fields.call("portal",
                "Once armed, it deploys the player who walks through it. Its origin is the middle of its sill.");
    fields.add("offers", &Portal::offers, "The assignments that it can be armed for. Empty: all.");
    fields.add("opening", &Portal::opening, "Its width and height.").unit(Quantity::length).range(0.1, 1000);
    fields.add("countdown", &Portal::countdown, "How long it stays armed.").unit(Quantity::time).range(1, 3600);
    fields.add("look", &Portal::look, "How it shows its state.").inlined();
    fields.add("latch", &Portal::latch, "Whether it is armed.").state();
    fields.add("assignment", &Portal::assignment, "What it is armed for, or last was.").state();
    fields.add("openness", &Portal::openness, "How open it looks.").range(0, 1).state();
    fields.add("spun", &Portal::spun, "How long its parts have spun.").unit(Quantity::time).range(0, 1e15).state();
}

void ArmPortal::describe(Fields<ArmPortal>& fields) {
    fields.call("arm_portal", "Arms the portals that offer an assignment.");
    fields.add("assignment", &ArmPortal::assignment, "Which. Unset: it shuts them all.");
}

}  // namespace enfilade
