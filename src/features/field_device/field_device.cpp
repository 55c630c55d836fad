#include "features/field_device/field_device.hpp"

#include "features/each_feature.hpp"

namespace enfilade {

void DeviceColors::describe(Fields<DeviceColors>& fields) {
    fields.call("colors", "The colours of a tablet's screen.");
    fields.add("ground", &DeviceColors::ground, "Behind everything.");
    fields.add("text", &DeviceColors::text, "Ordinary text.");
    fields.add("accent", &DeviceColors::accent, "Headings, and what is chosen.");
    fields.add("good", &DeviceColors::good, "What has gone well.");
    fields.add("warning", &DeviceColors::warning, "What needs care.");
    fields.add("fault", &DeviceColors::fault, "What has gone wrong.");
}

void DeviceSounds::describe(Fields<DeviceSounds>& fields) {
    fields.call("sounds", "The sounds of a tablet.");
    fields.add("raise", &DeviceSounds::raise, "As it comes up; on the system channel.");
    fields.add("stow", &DeviceSounds::stow, "As it goes down; on the system channel.");
    fields.add("boot", &DeviceSounds::boot, "As it starts; on the system channel.");
    fields.add("type", &DeviceSounds::type, "As its terminal types; on the system channel.");
    fields.add("glitch", &DeviceSounds::glitch, "As its terminal shows a fault; on the system channel.");
    fields.add("results", &DeviceSounds::results, "As it shows a grade; on the system channel.");
    fields.add("notify", &DeviceSounds::notify, "For news; on the notification channel.");
    fields.add("confirm", &DeviceSounds::confirm, "As an assignment is taken; on the notification channel.");
    fields.add("focus", &DeviceSounds::focus, "As the focus moves; on the touch channel.");
    fields.add("press", &DeviceSounds::press, "As a button is pressed; on the touch channel.");
    fields.add("refuse", &DeviceSounds::refuse, "For what cannot be done; on the touch channel.");
}

void FieldDevice::describe(Fields<FieldDevice>& fields) {
    fields.call("device", "A tablet's body, colours and sounds.");
    fields.add("title", &FieldDevice::title, "At the head of its screen. Unset: the game's title.");
    fields.add("model", &FieldDevice::model, "It faces +Z, with the middle of its screen at its origin.");
    fields.add("screen_width", &FieldDevice::screen_width, "The screen is five eighths as high.")
        .unit(Quantity::length)
        .range(0.1, 1);
    fields.add("glide_time", &FieldDevice::glide_time, "From stowed to raised.").unit(Quantity::time).range(0, 3);
    fields.add("left", &FieldDevice::left, "How the left hand lies on the marker left_hand.");
    fields.add("right", &FieldDevice::right, "How the right hand lies on the marker right_hand.");
    fields.add("colors", &FieldDevice::colors, "Of its screen.");
    fields.add("sounds", &FieldDevice::sounds, "They are heard while the world is paused or slowed.");
}

void Boot::describe(Fields<Boot>& fields) {
    fields.call("scripts", "What a boot screen types. {name} stands for the player's.");
    fields.add("corrupted", &Boot::corrupted, "For a player with no profile.");
    fields.add("recovered", &Boot::recovered, "Once they have made one.");
    fields.add("clean", &Boot::clean, "For a player who comes back.");
}

void field_device_feature(Registry& registry) {
    registry.kind("tablet", "The device that holds the menus.");
    registry.part<FieldDevice>("tablet").inlined();
    registry.kind("boot", "What the tablet types as the game starts.");
    registry.part<Boot>("boot").inlined();
}

}  // namespace enfilade
