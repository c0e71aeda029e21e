package batchscope.app.device;

import batchscope.app.dialog.Answer;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.Question;
import batchscope.app.settings.Settings;
import batchscope.scenes.node.device.Device;
import batchscope.scenes.property.BadValueException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * The common devices, and after them the user's own, which the settings keep as they were typed.
 */
public final class DeviceList {
  private static final String KEY = "devices";
  private static final String FORM =
      "Type a name and the size in pixels. For a safe area, add the pixels of the notch and the home bar.";

  private final Settings settings;
  private final Dialogs dialogs;
  private final Map<Device, String> own = new LinkedHashMap<>();
  private final ObservableList<Device> all = FXCollections.observableArrayList(Device.COMMON);

  public DeviceList(Settings settings, Dialogs dialogs) {
    this.settings = settings;
    this.dialogs = dialogs;
    for (String line : settings.get(KEY).lines().toList()) {
      try {
        add(line);
      } catch (BadValueException e) {
        // Like any setting that cannot be read, it is left out.
      }
    }
  }

  ObservableList<Device> all() {
    return all;
  }

  boolean isOwn(Device device) {
    return own.containsKey(device);
  }

  private Device add(String line) {
    Device device = Device.parse(line);
    if (!all.contains(device)) {
      own.put(device, line);
      all.add(device);
    }
    return device;
  }

  /** Asks until the answer is a device, or the user gives up. */
  Optional<Device> askAndAdd() {
    String typed = "My phone 2400x1080 notch 120 bar 60";
    String detail = FORM;
    while (true) {
      Optional<String> answer =
          dialogs.askText(Question.of("Add a device", detail, Answer.ADD, Answer.CANCEL), typed);
      try {
        Optional<Device> added = answer.map(this::add);
        store();
        return added;
      } catch (BadValueException e) {
        typed = answer.orElseThrow();
        detail = e.getMessage() + ". " + FORM;
      }
    }
  }

  void remove(Device device) {
    own.remove(device);
    all.remove(device);
    store();
  }

  private void store() {
    settings.set(KEY, String.join("\n", own.values()));
  }
}
