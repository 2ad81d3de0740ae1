/** Makes the fields of settings_fields.html show the settings, and save each change as it is made. */

import { reasonFor } from "./api.js";
import { fill, find } from "./dom.js";
import { t } from "./messages.js";
import { saveSettings, settings } from "./settings.js";
import { sound } from "./sound.js";

/** @param {HTMLElement} root @param {() => void} [onChange] */
export function bindSettings(root, onChange) {
  const status = find(".settings-status", root);
  for (const field of root.querySelectorAll("input")) {
    const value = Reflect.get(settings, field.name);
    if (field.type === "text") field.value = value;
    else field.checked = field.type === "radio" ? field.value === value : value;
    field.addEventListener("change", async () => {
      const saved = saveSettings({
        [field.name]: field.type === "checkbox" ? field.checked : field.value.trim(),
      });
      if (field.name === "sound") sound("turn");
      onChange?.();
      fill(status);
      fill(status, await saved.then(() => t("Saved."), reasonFor));
    });
  }
}
