package bandmate.art;

import java.util.List;
import java.util.stream.Collectors;

/** The text files that go beside the images. */
final class SheetTexts {
    private SheetTexts() {}

    static String animData(List<Sheet> sheets) {
        return """
                <?xml version="1.0" ?>
                <AnimData>
                  <ShadowSize>1</ShadowSize>
                  <FacesViewer>true</FacesViewer>
                  <Anims>
                %s  </Anims>
                </AnimData>
                """.formatted(sheets.stream().map(SheetTexts::anim).collect(Collectors.joining()));
    }

    static String credits(List<String> names) {
        return String.join("\t", "2026-12-25 00:00:00", "The bandmate authors", "CUR", "MIT", String.join(",", names))
                + "\n";
    }

    private static String anim(Sheet sheet) {
        Clip clip = sheet.clip();
        String durations = clip.durations().stream()
                .map(duration -> "        <Duration>" + duration + "</Duration>\n")
                .collect(Collectors.joining());
        return """
                    <Anim>
                      <Name>%s</Name>
                      <Index>%s</Index>
                      <FrameWidth>%s</FrameWidth>
                      <FrameHeight>%s</FrameHeight>
                      <Durations>
                %s      </Durations>
                    </Anim>
                """.formatted(clip.name(), clip.index(), sheet.cell().width, sheet.cell().height, durations);
    }
}
