package bandmate.pet.sprite;

import bandmate.base.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses the XML of a pet's files, which may have no DOCTYPE. */
final class Xml {
    private Xml() {}

    static Element parse(byte[] xml, String source) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", "32");
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new ByteArrayInputStream(xml)).getDocumentElement();
        } catch (SAXParseException e) {
            throw new Problem(source + ", line " + e.getLineNumber(), e);
        } catch (SAXException | IOException | ParserConfigurationException e) {
            throw new Problem("cannot read " + source, e);
        }
    }

    /** All the elements inside this one that have one of these tags. */
    static List<Element> elements(Element parent, String... tags) {
        List<Element> elements = new ArrayList<>();
        for (String tag : tags) {
            NodeList nodes = parent.getElementsByTagName(tag);
            for (int i = 0, count = nodes.getLength(); i < count; i++) {
                elements.add((Element) nodes.item(i));
            }
        }
        return elements;
    }
}
